'use client';
import { useState, type ReactElement } from 'react';
import { OptionList, SelectField } from '@/components/ui/field';
import { panelClass } from '@/components/ui/question';
import { questionIn } from '@/lib/client/api/file-refusal';
import { FILL_LABELS, isFillRole, TRADE_LABELS, type ColumnRole } from '@/lib/domain/import';
import { questionsIn } from '@/lib/domain/questions';
import type { Choosing } from './preview';

export function ColumnMapper({ preview: { layout, error }, choices, choose }: Choosing): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  if (!layout) return null;
  // A question with choices is put in the list above.
  const waiting = error?.field === 'mapping' && questionsIn(error).length === 0;
  if (waiting && !isOpen) setOpen(true);
  const mapping = { ...layout.mapping, ...choices.mapping };
  const used = Object.values(mapping).filter((role) => role !== 'ignore').length;
  const areFills = Object.values(mapping).some(isFillRole);
  const [labels, others] = areFills ? [FILL_LABELS, TRADE_LABELS] : [TRADE_LABELS, FILL_LABELS];
  const otherLabels = Object.fromEntries(Object.entries(others).filter(([role]) => !(role in labels)));

  // Naming a column settles any doubt about it, so only the user's own choices are sent.
  const change = (name: string, role: ColumnRole): void => choose({ mapping: { ...choices.mapping, [name]: role } });

  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)} className={panelClass(waiting)}>
      <summary className="cursor-pointer font-semibold">
        What does each column hold?{' '}
        <span className="font-normal text-muted">
          {used} of {layout.columns.length} are imported
        </span>
      </summary>
      {waiting && <p className="mt-2 wrap-anywhere">{questionIn(error)}</p>}
      <div className="my-3 grid gap-3 wrap-anywhere sm:grid-cols-2 lg:grid-cols-4">
        {layout.columns.map(({ name, examples }) => (
          <SelectField
            key={name}
            label={name}
            hint={<span className="line-clamp-2">{examples.join(' · ') || 'Empty in the first rows'}</span>}
            value={mapping[name]}
            onChange={(event) => change(name, event.currentTarget.value as ColumnRole)}
          >
            <OptionList labels={labels} />
            <optgroup label={areFills ? 'If each row is a closed trade' : 'If each row is a fill'}>
              <OptionList labels={otherLabels} />
            </optgroup>
          </SelectField>
        ))}
      </div>
      <p className="text-[13px] text-muted">
        Once you import, your choices are remembered for files with the same columns.
      </p>
    </details>
  );
}
