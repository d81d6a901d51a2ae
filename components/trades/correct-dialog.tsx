'use client';
import { useState, type ReactElement } from 'react';
import { AmountField } from '@/components/fields/amount-field';
import { binder } from '@/components/fields/binding';
import { ReasonField } from '@/components/fields/reason-field';
import { OptionList, SelectField, TextField } from '@/components/ui/field';
import { FormDialog } from '@/components/ui/form-dialog';
import { optionsOf, OUTCOME_LABELS, SIDE_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { textIn } from '@/lib/client/forms/form-data';
import { useWrite } from '@/lib/client/api/use-api';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import { useSession } from '@/lib/client/api/use-session';
import { correctionOf, draftOf, type TextFact, type TradeDraft } from './correction';
import { TradeSummary, type TradeDialogProps } from './trade-summary';

const RESULTS = optionsOf({ amount: 'An amount', ...OUTCOME_LABELS });

export function CorrectDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const { timeZone } = useSession().desk;
  const [original] = useState(() => draftOf(trade, timeZone));
  const [draft, setDraft] = useState(original);
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/trades/{id}/correct'), onClose);
  const { id, revision, currency } = trade;

  const edit = (edits: Partial<TradeDraft>): void => setDraft({ ...draft, ...edits });
  const bind = binder<TextFact>(draft, error, (fact, text) => edit({ [fact]: text }));
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id },
      body: { ...correctionOf(original, draft, currency), revision, reason: textIn(form, 'reason') },
    }));

  const priced = draft.result === 'amount';
  const fields = [...Object.keys(draft).filter((fact) => priced || fact !== 'pnl'), 'reason'];
  return (
    <FormDialog
      wide
      title={`Correct trade ${id}`}
      description={<TradeSummary trade={trade} />}
      onClose={onClose}
      submitLabel="Save correction"
      pending={pending}
      error={error}
      fields={fields}
      onSubmit={submit}
    >
      <Segmented label="Result" value={draft.result} options={RESULTS} onChange={(result) => edit({ result })} />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
        <AmountField
          {...bind('pnl')}
          label="Net P&L"
          hint={priced ? 'After fees.' : 'Only the outcome will be kept.'}
          currency={currency}
          disabled={!priced}
          value={priced ? draft.pnl : ''}
          onChange={(pnl) => edit({ pnl })}
        />
        <AmountField
          {...bind('fees')}
          plain
          label="Fees"
          hint="For the record: they are not taken off again."
          currency={currency}
          onChange={(fees) => edit({ fees })}
        />
        <TextField {...bind('closedAt')} label={`Closed (${timeZone})`} type="datetime-local" step={1} required />
        <TextField {...bind('openedAt')} label={`Opened (${timeZone})`} type="datetime-local" step={1} />
        <TextField {...bind('symbol')} label="Symbol" />
        <SelectField {...bind('side')} label="Side">
          <option value="">Not given</option>
          <OptionList labels={SIDE_LABELS} />
        </SelectField>
        <TextField {...bind('positionId')} label="Position ID" hint="Trades that share it count as one outcome." />
        <TextField {...bind('externalId')} label="External ID" hint="Your own reference for the trade." />
      </div>
      <ReasonField required keptIn="the trade’s history" />
    </FormDialog>
  );
}
