import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { SelectField } from '@/components/ui/field';
import { optionsOf } from '@/components/ui/labels';
import type { ColumnRole } from '@/lib/domain/import';
import { COLUMN_LABELS, inPlainWords } from './import-wording';
import type { Choosing } from './preview';
import { panelClass } from './question';

const ROLES = optionsOf(COLUMN_LABELS);

export function ColumnMapper({ preview: { layout, error, asked }, choices, choose }: Choosing): ReactElement | null {
  if (!layout) return null;
  const waiting = error?.field === 'mapping';
  const mapping = { ...layout.mapping, ...choices.mapping };
  const used = Object.values(mapping).filter((role) => role !== 'ignore').length;

  // Naming a column settles any doubt about it, so while there is a question only the user's own choices are sent.
  // Otherwise every column is sent, since a mapping replaces the remembered one.
  const change = (name: string, role: ColumnRole): void =>
    choose({ mapping: { ...(waiting ? choices.mapping : mapping), [name]: role } });

  return (
    <details open={asked.includes('mapping')} className={panelClass(waiting)}>
      <summary className="cursor-pointer font-semibold">
        What does each column hold?{' '}
        <span className="font-normal text-muted">
          {used} of {layout.columns.length} are imported
        </span>
      </summary>
      {waiting && <p className="mt-2 wrap-anywhere">{inPlainWords(error)}</p>}
      <div className="my-3 grid gap-3 wrap-anywhere sm:grid-cols-2 lg:grid-cols-4">
        {layout.columns.map(({ name, examples }) => (
          <SelectField
            key={name}
            label={name}
            hint={<span className="line-clamp-2">{examples.join(' · ') || 'Empty in the first rows'}</span>}
            value={mapping[name]}
            onChange={(event) => change(name, event.currentTarget.value as ColumnRole)}
          >
            {ROLES.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <p className="text-[13px] text-muted">
        Once you import, your choices are remembered for files with the same columns.
      </p>
      {waiting && (
        <Button className="mt-2" onClick={() => choose({ mapping })}>
          Use the columns as shown
        </Button>
      )}
    </details>
  );
}
