'use client';
import { useId, useState, type ReactElement } from 'react';
import { OptionList, SelectField, TextField } from '@/components/ui/field';
import { STAGE_LABELS } from '@/components/ui/labels';
import { Question } from '@/components/ui/question';
import { questionIn } from '@/lib/client/api/file-refusal';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { useTimeZones } from '@/lib/client/forms/use-time-zones';
import { can } from '@/lib/domain/permissions';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';
import { STAGES } from '@/lib/domain/ledger/trade';
import type { Choosing } from './preview';

export function ImportFields({ preview, choices, choose, unnamed }: Choosing & { unnamed: boolean }): ReactElement {
  const { user, desk } = useSession();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const zones = useTimeZones(desk.timeZone);
  const strategies = useRead('GET /api/v1/strategies', {}).data?.strategies ?? [];
  const refused = preview.error?.field === 'strategy' ? questionIn(preview.error) : undefined;

  return (
    <Question
      title="Where do the trades go?"
      why={unnamed ? 'The pasted rows name no strategy. Choose one, or type a new name.' : refused}
    >
      <div className="grid gap-3 md:grid-cols-3">
        <TextField
          label="Strategy"
          hint="One strategy for every row: an existing one or a new name."
          placeholder={unnamed ? undefined : 'As the file says'}
          list={listId}
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onChange={({ currentTarget: { value } }) => {
            setTyped(value);
            choose({ strategy: value.trim() || undefined });
          }}
        />
        <datalist id={listId}>
          {strategies
            .filter((strategy) => can(user, 'writeTrades', strategy))
            .map(({ id, name }) => (
              <option key={id} value={name} />
            ))}
        </datalist>
        <SelectField
          label="Stage"
          hint="Each stage keeps its own record."
          value={choices.stage ?? ''}
          onChange={({ currentTarget: { value } }) => choose({ stage: STAGES.find((stage) => stage === value) })}
        >
          <option value="">As the file says</option>
          <OptionList labels={STAGE_LABELS} />
        </SelectField>
        {preview.usesZone !== false && (
          <SelectField
            label="Time zone"
            hint="For times in the file that name no zone."
            value={choices.timezone}
            onChange={(event) => choose({ timezone: event.currentTarget.value })}
          >
            {zones.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </SelectField>
        )}
      </div>
    </Question>
  );
}
