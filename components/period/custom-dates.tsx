'use client';
import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import { isWholeDate, type Period } from '@/lib/client/period-params';

type Draft = Record<keyof Period, string>;

const ENDS = [
  { end: 'from', label: 'First day' },
  { end: 'to', label: 'Last day' },
] as const;

function isBackwards({ from, to }: Draft): boolean {
  return isWholeDate(from) && isWholeDate(to) && to < from;
}

export function CustomDates({ from, to, onChange }: Period & { onChange: (period: Period) => void }): ReactElement {
  const applied = { from: from ?? '', to: to ?? '' };
  const [typed, setTyped] = useState({ over: applied, draft: applied });
  if (typed.over.from !== applied.from || typed.over.to !== applied.to) setTyped({ over: applied, draft: applied });
  const { draft } = typed;

  function edit(end: keyof Period, { value, validity }: HTMLInputElement): void {
    const next = { ...draft, [end]: value };
    setTyped({ over: applied, draft: next });
    // A field with a part missing reads as empty too, and is told from a cleared one only by `badInput`.
    const isFinished = !validity.badInput && Object.values(next).every((day) => day === '' || isWholeDate(day));
    if (isFinished && !isBackwards(next)) onChange({ from: next.from || null, to: next.to || null });
  }

  return (
    <>
      {ENDS.map(({ end, label }) => (
        <input
          key={end}
          type="date"
          aria-label={label}
          title={label}
          max="2999-12-31"
          value={draft[end]}
          aria-invalid={isBackwards(draft)}
          onChange={(event) => edit(end, event.target)}
          className={clsx(CONTROL_CLASS, 'tabular-nums max-sm:flex-1 max-sm:basis-2/5')}
        />
      ))}
      {isBackwards(draft) && (
        <p role="alert" className="text-[13px] text-loss">
          The last day is before the first.
        </p>
      )}
    </>
  );
}
