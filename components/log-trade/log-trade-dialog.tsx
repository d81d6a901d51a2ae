'use client';
import { useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Dialog } from '@/components/ui/dialog';
import { fieldError, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import type { Preset } from './draft';
import { OutboxStatus } from './outbox-status';
import { ResultField } from './result-field';
import { DETAILS, TradeDetails } from './trade-details';
import { useTradeForm } from './use-trade-form';

const FIELDS = ['strategy', 'pnl', ...DETAILS];

export function LogTradeDialog({ preset, onClose }: { preset?: Preset; onClose: () => void }): ReactElement {
  const { user } = useSession();
  const list = useRead('GET /api/v1/strategies', {});
  const strategies = useMemo(
    () => list.data?.strategies.filter((strategy) => can(user, 'writeTrades', strategy)) ?? [],
    [list.data, user],
  );
  const form = useTradeForm(strategies, preset);
  const { draft, strategy, edit, error, outbox } = form;
  const strategyInput = useRef<HTMLInputElement>(null);
  const resultInput = useRef<HTMLInputElement>(null);

  // A trader who has not looked up types the next amount, which must not be joined to the one that failed.
  useLayoutEffect(() => {
    if (error) resultInput.current?.setSelectionRange(0, resultInput.current.value.length);
  }, [error]);

  function focusNextField(): void {
    // The list on hand may be older than the page's strategy.
    const chosen = strategy !== null || (draft.strategyId !== null && list.isFetching);
    (chosen ? resultInput : strategyInput).current?.focus();
  }

  return (
    <Dialog
      title="Log a trade"
      description="Strategy, P&L, Enter. This stays open for the next one."
      // Closing before the answer would hide a failure.
      onClose={() => outbox.waiting.length > 0 || onClose()}
      onOpenAutoFocus={(event) => {
        event.preventDefault();
        focusNextField();
      }}
      onEscapeKeyDown={(event) => strategyInput.current?.ariaExpanded === 'true' && event.preventDefault()}
    >
      <Form
        submitLabel={draft.stage === 'live' ? 'Log trade' : `Log ${draft.stage} trade`}
        pending={false}
        error={null}
        onSubmit={() => {
          form.submit();
          focusNextField();
        }}
      >
        {list.error && !list.data && <Notice tone="loss">{list.error.message}</Notice>}
        {list.data && strategies.length === 0 && (
          <Notice>You have no strategy to log to yet. Choose “New strategy” on the leaderboard.</Notice>
        )}
        <StrategyPicker
          label="Strategy"
          strategies={strategies}
          value={strategy}
          onChange={(chosen) => edit({ strategyId: chosen?.id ?? null })}
          onPicked={() => resultInput.current?.focus()}
          inputRef={strategyInput}
          error={fieldError(error, 'strategy')}
        />
        {strategy && strategy.status !== 'active' && (
          <Notice tone="caution">This strategy is {strategy.status}. A trade logged to it still counts.</Notice>
        )}
        <ResultField
          currency={strategy?.currency ?? ''}
          value={draft.result}
          onChange={(result) => edit({ result })}
          inputRef={resultInput}
          error={fieldError(error, 'pnl')}
        />
        <TradeDetails form={form} />
      </Form>
      {/* Below the button, so that nothing moves between the two halves of a double click. */}
      <OutboxStatus
        outbox={outbox}
        explained={FIELDS.includes(error?.field ?? '') ? error : null}
        onSendAgain={(trade) => {
          form.sendAgain(trade);
          focusNextField();
        }}
        onUndone={focusNextField}
      />
    </Dialog>
  );
}
