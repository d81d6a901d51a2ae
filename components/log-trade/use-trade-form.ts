import { useState } from 'react';
import type { StrategyView } from '@/lib/contracts/strategies';
import { DeskError, invalid } from '@/lib/domain/errors';
import { blankDraft, readDraft, type Draft, type Preset } from './draft';
import type { Outbox } from './outbox';
import type { WaitingTrade } from './waiting-trade';

export interface TradeForm {
  draft: Draft;
  strategy: StrategyView | null;
  edit: (change: Partial<Draft>) => void;
  submit: () => void;
  /** What is wrong with the draft, until it is edited. */
  error: DeskError | null;
  /** The refused trade that the draft will replace. It stays in the outbox until then. */
  reopened: WaitingTrade | undefined;
  reopen: (refused: WaitingTrade) => void;
  clear: () => void;
}

/** A trade that has been entered returns to the form only on request, so the next never overwrites or inherits from it. */
export function useTradeForm(outbox: Outbox, strategies: readonly StrategyView[], preset?: Preset): TradeForm {
  const [draft, setDraft] = useState(() => blankDraft(preset?.strategyId, preset?.stage));
  const [error, setError] = useState<DeskError | null>(null);
  const [reopened, setReopened] = useState<WaitingTrade>();
  // Where trades were going before a refused one was reopened, and will go again after it.
  const [interrupted, setInterrupted] = useState<Draft>();
  const [hasEntered, setHasEntered] = useState(false);
  const strategy = strategies.find(({ id }) => id === draft.strategyId) ?? null;

  function clear(): void {
    const { strategyId, stage } = interrupted?.strategyId ? interrupted : draft;
    setDraft(blankDraft(strategyId, stage));
    setInterrupted(undefined);
    setError(null);
    setReopened(undefined);
  }

  function submit(): void {
    // The second half of a double click.
    if (draft.result === '' && hasEntered) return;
    const reading = readDraft(draft, strategy);
    if ('error' in reading) return setError(reading.error);
    outbox.enter(reading, reopened);
    setHasEntered(true);
    clear();
  }

  function reopen(refused: WaitingTrade): void {
    if (draft.result !== '' && !reopened) return setError(invalid('pnl', 'log or clear this trade first'));
    const { failure } = refused;
    setInterrupted(interrupted ?? draft);
    // A browser may have kept it since before the form had all of its fields.
    setDraft({ ...blankDraft(), ...refused.draft });
    setError(failure ? new DeskError(failure.code, failure.message, failure) : null);
    setReopened(refused);
  }

  function edit(change: Partial<Draft>): void {
    setDraft((current) => ({ ...current, ...change }));
    setError(null);
  }

  return { draft, strategy, edit, submit, error, reopened, reopen, clear };
}
