'use client';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { StrategyPicker } from '@/components/fields/strategy-picker';
import { Dialog } from '@/components/ui/dialog';
import { fieldError, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import type { Preset } from './draft';
import type { Outbox } from './outbox';
import { OutboxStatus } from './outbox-status';
import { countHeld } from './outbox-wording';
import { ResultField } from './result-field';
import { DETAILS, TradeDetails } from './trade-details';
import { useOutboxState } from './use-outbox';
import { useTradeForm } from './use-trade-form';

const FIELDS = ['strategy', 'pnl', ...DETAILS];

/** The first click gave the focus to the amount, and may have left nothing under the pointer. */
function keepFocusOnSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && !(event.target instanceof HTMLInputElement)) event.preventDefault();
}

interface LogTradeDialogProps {
  outbox: Outbox;
  preset?: Preset;
  onClose: () => void;
}

export function LogTradeDialog({ outbox, preset, onClose }: LogTradeDialogProps): ReactElement {
  const { user } = useSession();
  const list = useRead('GET /api/v1/strategies', { query: {} });
  const strategies = useMemo(
    () => list.data?.strategies.filter((strategy) => can(user, 'writeTrades', strategy)) ?? [],
    [list.data, user],
  );
  const form = useTradeForm(outbox, strategies, preset);
  const { draft, strategy, edit, error, reopened } = form;
  const { held } = useOutboxState(outbox);
  const strategyInput = useRef<HTMLInputElement>(null);
  const resultInput = useRef<HTMLInputElement>(null);

  // On the document, since the dialog may have shrunk from under the pointer.
  useEffect(() => {
    document.addEventListener('mousedown', keepFocusOnSecondClick);
    return () => document.removeEventListener('mousedown', keepFocusOnSecondClick);
  }, []);

  useLayoutEffect(() => {
    if (reopened) resultInput.current?.focus();
  }, [reopened]);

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
      onClose={onClose}
      onOpenAutoFocus={(event) => {
        event.preventDefault();
        focusNextField();
      }}
      onEscapeKeyDown={(event) => strategyInput.current?.ariaExpanded === 'true' && event.preventDefault()}
    >
      <Form
        submitLabel={draft.stage === 'live' ? 'Log trade' : `Log ${draft.stage} trade`}
        pending={false}
        error={error}
        fields={FIELDS}
        onCancel={
          reopened &&
          (() => {
            form.clear();
            focusNextField();
          })
        }
        onSubmit={() => {
          form.submit();
          focusNextField();
        }}
      >
        {reopened && <Notice tone="caution">Editing {reopened.description}, which was not logged.</Notice>}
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
          // A phone's keyboard can cover everything below this field.
          warning={countHeld(held)}
          error={fieldError(error, 'pnl')}
        />
        <TradeDetails form={form} />
      </Form>
      {/* Below the button, so that nothing moves between the two halves of a double click. */}
      <OutboxStatus outbox={outbox} form={form} returnFocus={focusNextField} />
    </Dialog>
  );
}
