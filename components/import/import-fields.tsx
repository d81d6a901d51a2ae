'use client';
import { useId, useState, type ReactElement } from 'react';
import { FamilyNameField } from '@/components/families/family-name-field';
import { OptionList, SelectField, TextField } from '@/components/ui/field';
import { STAGE_LABELS } from '@/components/ui/labels';
import { Question } from '@/components/ui/question';
import { questionIn, refusalIn } from '@/lib/client/api/file-refusal';
import { useSession } from '@/lib/client/api/use-session';
import { useTimeZones } from '@/lib/client/forms/use-time-zones';
import { GROUPINGS } from '@/lib/domain/import';
import { MAX_NAME_LENGTH } from '@/lib/domain/ledger/strategy';
import { STAGES } from '@/lib/domain/ledger/trade';
import type { Choosing } from './preview';
import { StrategyNames } from './strategy-names';

export function ImportFields({ preview, choices, choose, unnamed }: Choosing & { unnamed: boolean }): ReactElement {
  const { desk } = useSession();
  const listId = useId();
  const [typed, setTyped] = useState('');
  const { assumed } = preview;
  const zones = useTimeZones(desk.timeZone);
  const refused =
    preview.error &&
    !refusalIn(preview.error).questions &&
    ['strategy', 'currency', 'family'].includes(preview.error.field ?? '')
      ? questionIn(preview.error)
      : undefined;

  return (
    <Question
      title="Where do the trades go?"
      why={unnamed ? 'The pasted rows name no strategy. Choose one, or type a new name.' : refused}
    >
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <TextField
          label="Strategy"
          hint={
            choices.splitBy && preview.offered?.split
              ? 'Starts the name of each part of the split.'
              : 'One strategy for every row: an existing one or a new name.'
          }
          placeholder={unnamed ? undefined : 'As the file says'}
          list={listId}
          autoComplete="off"
          maxLength={MAX_NAME_LENGTH}
          // An answer to a question may have named the strategy since.
          value={typed.trim() === (choices.strategy ?? '') ? typed : (choices.strategy ?? '')}
          onChange={({ currentTarget: { value } }) => {
            setTyped(value);
            choose({ strategy: value.trim() || undefined });
          }}
        />
        <StrategyNames id={listId} />
        <SelectField
          label="Stage"
          hint="Each stage keeps its own record."
          value={choices.stage ?? ''}
          onChange={({ currentTarget: { value } }) => choose({ stage: STAGES.find((stage) => stage === value) })}
        >
          <option value="">As the file says</option>
          <OptionList labels={STAGE_LABELS} />
        </SelectField>
        <FamilyNameField
          hint="For backtests of one idea, to allow for how many were tried."
          placeholder="None"
          defaultValue={choices.family}
          onChange={({ currentTarget: { value } }) => choose({ family: value.trim() || undefined })}
        />
        {assumed?.timezone !== null && (
          <SelectField
            label="Time zone"
            hint="For times in the file that name no zone."
            value={choices.timezone ?? assumed?.timezone ?? desk.timeZone}
            onChange={(event) => choose({ timezone: event.currentTarget.value })}
          >
            {zones.map((zone) => (
              <option key={zone}>{zone}</option>
            ))}
          </SelectField>
        )}
        {(assumed?.currencyAssumed || choices.currency !== undefined) && (
          <TextField
            label="Currency"
            hint="For amounts in the file that name none."
            placeholder={assumed?.currencyAssumed ?? undefined}
            autoComplete="off"
            maxLength={10}
            value={choices.currency ?? ''}
            onChange={({ currentTarget: { value } }) => choose({ currency: value.trim().toUpperCase() || undefined })}
          />
        )}
        {preview.offered?.fills === undefined && (
          <SelectField
            label="Grouping"
            hint="The parts of a position count as one win or loss."
            value={choices.grouping ?? ''}
            onChange={({ currentTarget: { value } }) => choose({ grouping: GROUPINGS.find((each) => each === value) })}
          >
            <option value="">By position ID or entry time</option>
            <option value="on">On: by entry date too</option>
            <option value="off">Off: every row by itself</option>
          </SelectField>
        )}
      </div>
    </Question>
  );
}
