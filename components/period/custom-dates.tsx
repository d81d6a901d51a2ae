'use client';
import clsx from 'clsx';
import { useRef, useState, type ReactElement } from 'react';
import { CONTROL_CLASS } from '@/components/ui/field';
import { isWholeDate, type Period } from '@/lib/client/addresses/period-params';

type Draft = Record<keyof Period, string>;

interface Problem {
  message: string;
  /** The fields at fault. */
  ends: (keyof Period)[];
}

interface Typed {
  /** The dates in force when the typing began. */
  over: Draft;
  draft: Draft;
  problem?: Problem;
}

const NO_SUCH_DAY = 'no such day';

const ENDS = [
  { end: 'from', label: 'First day' },
  { end: 'to', label: 'Last day' },
] as const;

/** Hangs below the fields, so that it moves no control. A phone has them on a line of their own. */
const NOTE_CLASS =
  'pointer-events-none text-[13px] sm:absolute sm:top-full sm:right-0 sm:z-10 sm:mt-1 sm:rounded-md sm:border sm:border-line sm:bg-surface sm:px-2 sm:py-1 sm:shadow-sm';

function problemIn(draft: Draft): Problem | undefined {
  const where = (message: string, isWrong: (day: string) => boolean): Problem => ({
    message,
    ends: ENDS.map(({ end }) => end).filter((end) => draft[end] !== '' && isWrong(draft[end])),
  });
  return [
    where('There is no such day.', (day) => day === NO_SUCH_DAY),
    where('The year must be 1970 or later.', (day) => !isWholeDate(day)),
    where('The last day is before the first.', () => draft.to !== '' && draft.to < draft.from),
  ].find(({ ends }) => ends.length > 0);
}

/** A field with a part missing, or a day that its month lacks, reads as empty, and differs only in `badInput`. */
function dayIn({ value, validity }: HTMLInputElement): string {
  return validity.badInput ? NO_SUCH_DAY : value;
}

/** A typed date applies on Enter or on leaving the field, since the 31st passes through the 3rd on its way. */
export function CustomDates({ from, to, onChange }: Period & { onChange: (period: Period) => void }): ReactElement {
  const applied = { from: from ?? '', to: to ?? '' };
  const [typed, setTyped] = useState<Typed>({ over: applied, draft: applied });
  if (typed.over.from !== applied.from || typed.over.to !== applied.to) setTyped({ over: applied, draft: applied });
  const isTyping = useRef(false);
  const { draft, problem } = typed;

  function edit(end: keyof Period, field: HTMLInputElement, isFinished: boolean): void {
    const next = { ...draft, [end]: dayIn(field) };
    const problem = isFinished ? problemIn(next) : undefined;
    setTyped({ over: applied, draft: next, problem });
    if (isFinished && !problem && isUnapplied(next)) onChange({ from: next.from || null, to: next.to || null });
  }

  function isUnapplied(dates: Draft): boolean {
    return dates.from !== applied.from || dates.to !== applied.to;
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
          value={draft[end] === NO_SUCH_DAY ? '' : draft[end]}
          aria-invalid={problem?.ends.includes(end) ?? false}
          onPointerDown={() => (isTyping.current = false)}
          onKeyDown={({ key, currentTarget }) => {
            isTyping.current = key !== 'Enter';
            if (key === 'Enter') edit(end, currentTarget, true);
          }}
          onChange={({ target }) => edit(end, target, !isTyping.current)}
          onBlur={({ target }) => {
            isTyping.current = false;
            edit(end, target, true);
          }}
          className={clsx(CONTROL_CLASS, 'tabular-nums max-sm:flex-1 max-sm:basis-2/5')}
        />
      ))}
      {problem ? (
        <p role="alert" className={clsx(NOTE_CLASS, 'text-loss')}>
          {problem.message} The dates have not been applied.
        </p>
      ) : (
        isUnapplied(draft) && <p className={clsx(NOTE_CLASS, 'text-muted')}>Press Enter to apply.</p>
      )}
    </>
  );
}
