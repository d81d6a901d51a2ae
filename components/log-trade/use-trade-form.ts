import { useRef, useState } from 'react';
import type { StrategyView } from '@/lib/contracts/strategies';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';
import { blankDraft, readDraft, type Draft, type EnteredTrade, type Preset } from './draft';
import { useOutbox, type Outbox } from './use-outbox';

export interface TradeForm {
  draft: Draft;
  strategy: StrategyView | null;
  edit: (change: Partial<Draft>) => void;
  submit: () => void;
  sendAgain: (unconfirmed: EnteredTrade) => void;
  /** What is wrong with the draft, until it is edited. */
  error: DeskError | null;
  outbox: Outbox;
}

export function useTradeForm(strategies: readonly StrategyView[], preset: Preset | undefined): TradeForm {
  const outbox = useOutbox();
  const [draft, setDraft] = useState(() => blankDraft(preset?.strategyId, preset?.stage));
  const [error, setError] = useState<DeskError | null>(null);
  // The refused trade that is back in the form. One that is unconfirmed may be stored, so no edit replaces it.
  const [refused, setRefused] = useState<EnteredTrade>();
  // The last trade entered, until the next is begun. Only that one can return to the form without displacing another.
  const latest = useRef<EnteredTrade>(undefined);
  const strategy = strategies.find(({ id }) => id === draft.strategyId) ?? null;

  async function send(trade: EnteredTrade): Promise<void> {
    latest.current = trade;
    // Cleared now, not on the answer, which could land in the middle of the next amount.
    setDraft(blankDraft(draft.strategyId, draft.stage));
    setError(null);
    const failure = await outbox.send(trade, refused);
    if (!failure || latest.current !== trade) return;
    setDraft(draft);
    setError(failure);
    if (!isServerFailure(failure)) setRefused(trade);
  }

  function submit(): void {
    // The second half of a double click.
    if (draft.result === '' && (outbox.waiting.length > 0 || outbox.receipt)) return;
    const reading = readDraft(draft, strategy);
    if ('error' in reading) setError(reading.error);
    else void send(reading);
  }

  function sendAgain(unconfirmed: EnteredTrade): void {
    // If it is back in the form it must leave, or the next Enter would log it as a second trade.
    void (latest.current === unconfirmed ? send(unconfirmed) : outbox.send(unconfirmed));
  }

  function edit(change: Partial<Draft>): void {
    latest.current = undefined;
    setDraft((current) => ({ ...current, ...change }));
    setError(null);
  }

  return { draft, strategy, edit, submit, sendAgain, error, outbox };
}
