'use client';
import type { ChangeEvent, ReactElement } from 'react';
import { SelectField, TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import type { DeskView } from '@/lib/contracts/desk';
import type { DeskError } from '@/lib/domain/errors';
import { draftOf, type DeskDraft } from './desk-draft';
import { useTimeZones } from './use-time-zones';

interface DeskFieldsProps {
  desk: DeskView;
  draft?: DeskDraft;
  error?: DeskError | null;
  /** Without it the fields are read-only. */
  onChange?: (draft: DeskDraft) => void;
}

interface Binding {
  value: string;
  required: true;
  error: string | undefined;
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => void;
}

export function DeskFields({ desk, draft, error = null, onChange }: DeskFieldsProps): ReactElement {
  const timeZones = useTimeZones(desk.timeZone);
  const values = { ...draftOf(desk), ...draft };

  function bind(name: keyof DeskDraft): Binding {
    return {
      value: values[name],
      required: true,
      error: fieldError(error, name),
      onChange: (event) => onChange?.({ ...draft, [name]: event.target.value }),
    };
  }

  return (
    <fieldset disabled={!onChange} className="grid min-w-0 gap-4 sm:grid-cols-2">
      <TextField {...bind('name')} label="Desk name" autoComplete="off" hint="Shown at the top of every page." />
      <SelectField
        {...bind('timeZone')}
        label="Time zone"
        hint="Decides which day a trade counts on, and how times are shown."
      >
        {timeZones.map((zone) => (
          <option key={zone} value={zone}>
            {zone.replaceAll('_', ' ')}
          </option>
        ))}
      </SelectField>
      <TextField
        {...bind('currency')}
        label="Default currency"
        autoComplete="off"
        autoCapitalize="characters"
        hint="For new strategies. Existing ones keep theirs, and nothing is converted."
      />
      <TextField
        {...bind('baseRate')}
        label="Base rate (%)"
        type="number"
        inputMode="decimal"
        step="any"
        hint="Of every 100 trading ideas, how many you expect to have a real edge. It does not change P(edge)."
        // The API words its limits as fractions.
        error={fieldError(error, 'baseRate') && 'Must be above 0% and below 100%'}
      />
    </fieldset>
  );
}
