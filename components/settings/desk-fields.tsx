'use client';
import type { ReactElement } from 'react';
import { binder } from '@/components/fields/binding';
import { SelectField, TextField } from '@/components/ui/field';
import { fieldError } from '@/components/ui/form';
import { useTimeZones } from '@/lib/client/forms/use-time-zones';
import type { DeskView } from '@/lib/contracts/desk';
import type { DeskError } from '@/lib/domain/errors';
import { draftOf, type DeskDraft } from './desk-draft';

interface DeskFieldsProps {
  desk: DeskView;
  draft?: DeskDraft;
  error?: DeskError | null;
  /** Without it the fields are read-only. */
  onChange?: (draft: DeskDraft) => void;
}

export function DeskFields({ desk, draft, error = null, onChange }: DeskFieldsProps): ReactElement {
  const timeZones = useTimeZones(desk.timeZone);
  const values = { ...draftOf(desk), ...draft };

  const bind = binder(values, error, (name, text) => onChange?.({ ...draft, [name]: text }));

  return (
    <fieldset disabled={!onChange} className="grid min-w-0 gap-4 sm:grid-cols-2">
      <TextField
        {...bind('name')}
        required
        label="Desk name"
        autoComplete="off"
        hint="Shown at the top of every page."
      />
      <SelectField
        {...bind('timeZone')}
        required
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
        required
        label="Default currency"
        autoComplete="off"
        autoCapitalize="characters"
        hint="For new strategies. Existing ones keep theirs, and nothing is converted."
      />
      <TextField
        {...bind('baseRate')}
        required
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
