'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { fieldError } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/form-dialog';
import { optionsOf, STAGE_LABELS } from '@/components/ui/labels';
import { Choice } from '@/components/ui/question';
import { Segmented } from '@/components/ui/segmented';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { textIn } from '@/lib/client/forms/form-data';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import type { StrategyView } from '@/lib/contracts/strategies';
import { invalid } from '@/lib/domain/errors';
import type { PositionExtent } from '@/lib/domain/ledger/housekeeping';
import type { Stage } from '@/lib/domain/ledger/trade';
import { can } from '@/lib/domain/permissions';
import { plural } from '@/lib/domain/wording/format';
import { SeveralSummary } from './several-summary';
import { describeSeveral, PositionsChoice, revisionsOf, type SeveralTradesProps } from './several-trades';

const STAGE_OPTIONS = optionsOf({ same: 'Unchanged', ...STAGE_LABELS });

export function MoveSeveralDialog({ trades, onClose, onSaved }: SeveralTradesProps): ReactElement {
  const { user } = useSession();
  const listed = useRead('GET /api/v1/strategies', { query: {} });
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/trades/move'), onSaved);
  const [changesStrategy, setChangesStrategy] = useState(true);
  const [strategy, setStrategy] = useState<StrategyView | null>(null);
  const [stage, setStage] = useState<Stage | 'same'>('same');
  const [positions, setPositions] = useState<PositionExtent>();
  const [currency, otherCurrency] = new Set(trades.map((trade) => trade.currency));
  const needsStrategy = changesStrategy && !otherCurrency;
  const title = `Move ${plural(trades.length, 'trade')}`;
  const destinations = listed.data?.strategies.filter((to) => to.currency === currency && can(user, 'writeTrades', to));

  const submit = (form: FormData): void =>
    send(() => {
      if (needsStrategy && !strategy) throw invalid('strategy', 'choose a strategy from the list');
      const to = { strategy: needsStrategy ? strategy?.name : undefined, stage: stage === 'same' ? undefined : stage };
      const reason = textIn(form, 'reason');
      return { body: { trades: revisionsOf(trades), ...to, positions, join: form.has('join'), reason } };
    });

  return (
    <FormDialog
      title={title}
      description={describeSeveral(trades)}
      onClose={onClose}
      submitLabel={positions === 'whole' ? 'Move whole positions' : title}
      pending={pending}
      error={error}
      fields={[...(needsStrategy ? ['strategy'] : []), 'reason', 'positions', 'join']}
      onSubmit={submit}
    >
      <SeveralSummary trades={trades} />
      {otherCurrency ? (
        <p>These trades are in more than one currency, so only their stage can be changed together.</p>
      ) : (
        <Choice type="checkbox" checked={changesStrategy} onChange={({ target }) => setChangesStrategy(target.checked)}>
          To another strategy in {currency}
        </Choice>
      )}
      {needsStrategy && (
        <StrategyPicker
          label="Strategy"
          strategies={destinations ?? []}
          value={strategy}
          onChange={setStrategy}
          error={fieldError(error, 'strategy') ?? listed.error?.message}
        />
      )}
      <Segmented label="Stage" value={stage} options={STAGE_OPTIONS} onChange={setStage} />
      <ReasonField required keptIn="each trade’s history" />
      <PositionsChoice
        verb="Move"
        ifSplit="A split position counts as an outcome in both places"
        error={error}
        onChange={setPositions}
      />
      {error?.field === 'join' && (
        <div>
          <p role="alert" className="font-medium wrap-anywhere">
            {fieldError(error, 'join')}.
          </p>
          <Choice type="checkbox" name="join">
            Join positions that have the same id
          </Choice>
        </div>
      )}
    </FormDialog>
  );
}
