'use client';
import { useState, type ReactElement } from 'react';
import { StrategyPicker } from '@/components/trade-fields/strategy-picker';
import { Dialog } from '@/components/ui/dialog';
import { fieldError, Form } from '@/components/ui/form';
import { optionsOf, STAGE_LABELS } from '@/components/ui/labels';
import { Segmented } from '@/components/ui/segmented';
import { Loaded } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/use-api';
import { useSession } from '@/lib/client/use-session';
import type { StrategyView } from '@/lib/contracts/strategies';
import { invalid } from '@/lib/domain/errors';
import { can } from '@/lib/domain/permissions';
import { editsTo } from './draft';
import { ReasonField, reasonIn } from './reason-field';
import { TradeSummary, type TradeDialogProps } from './trade-summary';
import { useDraftWrite } from './use-draft-write';

export function MoveDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const { user } = useSession();
  const query = useRead('GET /api/v1/strategies', {});
  const accepts = (strategy: StrategyView): boolean =>
    strategy.currency === trade.currency && can(user, 'writeTrades', strategy);
  return (
    <Dialog title={`Move trade ${trade.id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Loaded query={query}>
        {({ strategies }) => <MoveForm trade={trade} destinations={strategies.filter(accepts)} onClose={onClose} />}
      </Loaded>
    </Dialog>
  );
}

function MoveForm({ trade, destinations, onClose }: TradeDialogProps & { destinations: StrategyView[] }): ReactElement {
  const [strategy, setStrategy] = useState(destinations.find(({ id }) => id === trade.strategyId) ?? null);
  const [stage, setStage] = useState(trade.stage);
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/trades/{id}/move'), onClose);

  const submit = (form: FormData): void =>
    send(() => {
      if (!strategy) throw invalid('strategy', 'choose a strategy from the list');
      const move = editsTo({ strategy: trade.strategy, stage: trade.stage }, { strategy: strategy.name, stage });
      return { params: { id: trade.id }, body: { ...move, revision: trade.revision, reason: reasonIn(form) } };
    });

  return (
    <Form
      submitLabel="Move trade"
      pending={pending}
      error={error}
      fields={['strategy', 'reason']}
      onSubmit={submit}
      onCancel={onClose}
    >
      <p>
        Choose another stage, or another strategy in {trade.currency}. The trade will count there and no longer here.
      </p>
      <StrategyPicker
        label="Strategy"
        strategies={destinations}
        value={strategy}
        onChange={setStrategy}
        error={fieldError(error, 'strategy')}
      />
      <Segmented label="Stage" value={stage} options={optionsOf(STAGE_LABELS)} onChange={setStage} />
      <ReasonField error={error} />
    </Form>
  );
}
