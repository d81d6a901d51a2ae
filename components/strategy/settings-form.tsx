'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { binder } from '@/components/fields/binding';
import { BreakEvenField } from '@/components/fields/break-even-field';
import { OwnerField } from '@/components/fields/owner-field';
import { PastResultsField, pastResultsIn } from '@/components/fields/past-results-field';
import { ReasonField } from '@/components/fields/reason-field';
import { tradesIn } from '@/components/housekeeping/tidied';
import { TextField } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { optionalTextIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { draftOf, settingEdits, type Setting } from './settings-draft';

const AMOUNTS = [
  {
    setting: 'scratchBand',
    label: 'Scratch band',
    meaning: 'A P&L this close to zero is neither win nor loss. Past trades are recounted.',
  },
  {
    setting: 'worstDay',
    label: 'Worst day',
    placeholder: 'Not declared',
    meaning: 'The most that it could lose in one day, as a positive amount.',
  },
  {
    setting: 'drawdownLimit',
    label: 'Drawdown limit',
    placeholder: 'None',
    meaning: 'It is flagged once its P&L is this far below its peak.',
  },
] as const;

export function SettingsForm({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { user } = useSession();
  const [original] = useState(() => draftOf(standing));
  const [draft, setDraft] = useState(original);
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/strategies/{id}'), onClose);
  const describes = can(user, 'describeStrategy', standing);
  const judges = can(user, 'judgeStrategy', standing);
  const traded = tradesIn(standing) > 0;
  const hasLimits = standing.worstDay !== null || Number(standing.scratchBand) !== 0;
  const whyCurrencyIsFixed = traded
    ? 'Fixed now that it has trades.'
    : hasLimits && !judges
      ? 'Only a head can change it, now that it has a worst day or a band.'
      : undefined;

  const edit = (setting: Setting, value: string): void => setDraft({ ...draft, [setting]: value });
  const bind = binder(draft, error, edit);
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id: standing.id },
      body: {
        ...settingEdits(original, draft),
        pastResults: pastResultsIn(form),
        reason: optionalTextIn(form, 'reason'),
      },
    }));

  const currency = draft.currency.trim().toUpperCase();
  const settings = (
    <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
      <TextField
        {...bind('name')}
        disabled={!describes}
        label="Name"
        required
        hint="Scripts and files find the strategy by this name."
      />
      <TextField
        {...bind('currency')}
        disabled={!describes || whyCurrencyIsFixed !== undefined}
        label="Currency"
        required
        hint={whyCurrencyIsFixed ?? 'Can change until the first trade.'}
      />
      <OwnerField {...bind('ownerId')} disabled={!judges} strategy={standing} />
      <BreakEvenField {...bind('breakEven')} disabled={!judges} />
      {AMOUNTS.map(({ setting, meaning, ...labels }) => (
        <div key={setting}>
          <AmountField
            {...bind(setting)}
            {...labels}
            disabled={!judges}
            plain
            currency={currency}
            onChange={(text) => edit(setting, text)}
          />
          <p className="text-[13px] text-muted">{meaning}</p>
        </div>
      ))}
    </div>
  );
  if (!describes) return settings;
  return (
    <Form
      submitLabel="Save settings"
      pending={pending}
      error={error}
      fields={[...Object.keys(draft), 'reason']}
      onSubmit={submit}
      onCancel={onClose}
    >
      {settings}
      {draft.ownerId !== original.ownerId && (
        <PastResultsField strategies={[standing]} ownerId={draft.ownerId || null} />
      )}
      <ReasonField />
    </Form>
  );
}
