'use client';
import { useState, type ReactElement } from 'react';
import { ReasonField } from '@/components/fields/reason-field';
import { StageField } from '@/components/fields/stage-field';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Dialog } from '@/components/ui/dialog';
import { fieldError, Form } from '@/components/ui/form';
import { Choice } from '@/components/ui/question';
import { Loaded } from '@/components/ui/states';
import { textIn } from '@/lib/client/forms/form-data';
import { editsTo } from '@/lib/client/forms/form-draft';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { useDraftWrite } from '@/lib/client/forms/use-draft-write';
import { useSession } from '@/lib/client/api/use-session';
import type { StrategyView } from '@/lib/contracts/strategies';
import { invalid } from '@/lib/domain/errors';
import { can } from '@/lib/domain/permissions';
import { plural } from '@/lib/domain/wording/format';
import { TradeSummary, type TradeDialogProps } from './trade-summary';

export function MoveDialog({ trade, onClose }: TradeDialogProps): ReactElement {
  const { user } = useSession();
  const query = useRead('GET /api/v1/strategies', { query: { archived: 'include' } });
  const detail = useRead('GET /api/v1/trades/{id}', { params: { id: trade.id } });
  const accepts = (strategy: StrategyView): boolean =>
    strategy.currency === trade.currency &&
    can(user, 'writeTrades', strategy) &&
    (!strategy.archived || strategy.id === trade.strategyId);
  return (
    <Dialog title={`Move trade ${trade.id}`} description={<TradeSummary trade={trade} />} onClose={onClose}>
      <Loaded query={query}>
        {({ strategies }) => (
          <Loaded query={detail}>
            {({ otherParts }) => (
              <MoveForm
                trade={trade}
                destinations={strategies.filter(accepts)}
                otherParts={otherParts}
                onClose={onClose}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}

interface MoveFormProps extends TradeDialogProps {
  destinations: StrategyView[];
  otherParts: number;
}

function MoveForm({ trade, destinations, otherParts, onClose }: MoveFormProps): ReactElement {
  const [strategy, setStrategy] = useState(destinations.find(({ id }) => id === trade.strategyId) ?? null);
  const [stage, setStage] = useState(trade.stage);
  const [isWhole, setIsWhole] = useState(true);
  const { pending, error, send } = useDraftWrite(useWrite('POST /api/v1/trades/{id}/move'), onClose);

  // Not from `otherParts`, which a first try may have changed: a retry must send the same.
  const wholePosition = trade.positionId !== null && isWhole;
  const submit = (form: FormData): void =>
    send(() => {
      if (!strategy) throw invalid('strategy', 'choose a strategy from the list');
      const move = editsTo({ strategy: trade.strategy, stage: trade.stage }, { strategy: strategy.name, stage });
      const body = { ...move, wholePosition, revision: trade.revision, reason: textIn(form, 'reason') };
      return { params: { id: trade.id }, body };
    });

  return (
    <Form
      submitLabel={wholePosition && otherParts > 0 ? 'Move position' : 'Move trade'}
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
      <StageField value={stage} onChange={setStage} />
      {otherParts > 0 && (
        <fieldset className="min-w-0 wrap-anywhere">
          <legend className="text-[13px] font-medium">It is part of position {trade.positionId}</legend>
          <Choice type="radio" name="extent" checked={isWhole} onChange={() => setIsWhole(true)}>
            Move the whole position: {plural(otherParts + 1, 'trade')}
          </Choice>
          <Choice type="radio" name="extent" checked={!isWhole} onChange={() => setIsWhole(false)}>
            Move only this trade. The position is split, and counts as an outcome in both places
          </Choice>
        </fieldset>
      )}
      <ReasonField required keptIn="the trade’s history" />
    </Form>
  );
}
