'use client';
import clsx from 'clsx';
import { useState, type ChangeEvent, type ReactElement } from 'react';
import { AmountField } from '@/components/trade-fields/amount-field';
import { Dialog } from '@/components/ui/dialog';
import { CONTROL_CLASS, Field, SelectField, TextField } from '@/components/ui/field';
import { fieldError, Form } from '@/components/ui/form';
import { optionsOf, OUTCOME_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { useWrite } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import { SIDES } from '@/lib/domain/trade';
import { correctionOf, draftOf, type TextFact, type TradeDraft } from './correction';
import { ReasonField, reasonIn } from './reason-field';
import { TradeSummary, type TradeDialogProps } from './trade-summary';
import { SIDE_LABELS } from './trade-wording';
import { useDraftWrite } from './use-draft-write';

const RESULTS = optionsOf({ amount: 'An amount', ...OUTCOME_LABELS });

interface Binding {
  value: string;
  error: string | undefined;
  onChange: (event: ChangeEvent<{ value: string }>) => void;
}

export function CorrectDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const { timeZone } = useSession().desk;
  const [original] = useState(() => draftOf(trade, timeZone));
  const [draft, setDraft] = useState(original);
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/trades/{id}/correct'), onClose);
  const { id, revision, currency } = trade;

  const edit = (edits: Partial<TradeDraft>): void => setDraft({ ...draft, ...edits });
  const bind = (fact: TextFact): Binding => ({
    value: draft[fact],
    error: fieldError(error, fact),
    onChange: (event) => edit({ [fact]: event.target.value }),
  });
  const submit = (form: FormData): void =>
    send(() => ({
      params: { id },
      body: { ...correctionOf(original, draft, currency), revision, reason: reasonIn(form) },
    }));

  const priced = draft.result === 'amount';
  const fields = [...Object.keys(draft).filter((fact) => priced || fact !== 'pnl'), 'reason'];
  const { error: noteError, ...note } = bind('note');
  return (
    <Dialog wide title={`Correct trade ${id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Form
        submitLabel="Save correction"
        pending={pending}
        error={error}
        fields={fields}
        onSubmit={submit}
        onCancel={onClose}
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
            {SIDES.map((side) => (
              <option key={side} value={side}>
                {SIDE_LABELS[side]}
              </option>
            ))}
          </SelectField>
          <TextField {...bind('positionId')} label="Position ID" hint="Trades that share it count as one outcome." />
          <TextField {...bind('externalId')} label="External ID" hint="Your own reference for the trade." />
        </div>
        <Field label="Note" error={noteError}>
          {(control) => <textarea {...control} {...note} className={clsx(CONTROL_CLASS, 'min-h-14 py-1.5')} />}
        </Field>
        <ReasonField error={error} />
      </Form>
    </Dialog>
  );
}
