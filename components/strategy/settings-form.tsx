'use client';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { AmountField } from '@/components/trade-fields/amount-field';
import { useDraftWrite } from '@/components/trades/use-draft-write';
import { TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { useWrite } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { OwnerField } from './owner-field';
import { SettingReasonField, settingReasonIn } from './setting-reason-field';
import { draftOf, settingEdits, type Setting } from './settings-draft';

interface Binding {
  value: string;
  disabled: boolean;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

export function SettingsForm({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { user } = useSession();
  const [original] = useState(() => draftOf(standing));
  const [draft, setDraft] = useState(original);
  const { pending, error, send } = useDraftWrite(useWrite('PATCH /api/v1/strategies/{id}'), onClose);
  const describes = can(user, 'describeStrategy', standing);
  const judges = can(user, 'judgeStrategy', standing);
  const traded = Object.values(standing.tradesByStage).some((count) => count > 0);

  const edit = (setting: Setting, value: string): void => setDraft({ ...draft, [setting]: value });
  const bind = (setting: Setting, allowed: boolean): Binding => ({
    value: draft[setting],
    disabled: !allowed,
    error: fieldError(error, setting),
    onChange: (event) => edit(setting, event.target.value),
  });
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id: standing.id },
      body: { ...settingEdits(original, draft), reason: settingReasonIn(form) },
    }));

  const currency = draft.currency.trim().toUpperCase();
  const settings = (
    <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
      <TextField
        {...bind('name', describes)}
        label="Name"
        required
        hint="Scripts and files find the strategy by this name."
      />
      <TextField
        {...bind('currency', describes && !traded)}
        label="Currency"
        required
        hint={traded ? 'Fixed now that it has trades.' : 'Can change until the first trade.'}
      />
      <OwnerField {...bind('ownerId', judges)} strategy={standing} />
      <TextField
        {...bind('breakEven', judges)}
        label="Break-even hit rate, %"
        type="number"
        min={1}
        max={99}
        step="any"
        required
        hint="The rate to beat. P(edge) and the sceptical prior follow it."
      />
      <div>
        <AmountField
          {...bind('scratchBand', judges)}
          plain
          label="Scratch band"
          currency={currency}
          onChange={(text) => edit('scratchBand', text)}
        />
        <p className="text-[13px] text-muted">
          A P&L this close to zero is neither win nor loss. Past trades are recounted.
        </p>
      </div>
      <div>
        <AmountField
          {...bind('worstDay', judges)}
          plain
          label="Worst day"
          placeholder="Not declared"
          currency={currency}
          onChange={(text) => edit('worstDay', text)}
        />
        <p className="text-[13px] text-muted">The most that it could lose in one day, as a positive amount.</p>
      </div>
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
      <SettingReasonField error={error} />
    </Form>
  );
}
