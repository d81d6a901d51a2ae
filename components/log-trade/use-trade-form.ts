import { useRef, useState } from 'react';
import { useWrite } from '@/lib/client/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { Receipt } from '@/lib/contracts/trades';
import type { DeskError } from '@/lib/domain/errors';
import { blankDraft, readDraft, type Draft, type Preset, type TradeBody } from './draft';

export interface TradeForm {
  draft: Draft;
  strategy: StrategyView | null;
  edit: (change: Partial<Draft>) => void;
  submit: () => void;
  pending: boolean;
  /** The last trade sent, in words. */
  sent: string | undefined;
  /** What is wrong with the draft, until it is edited. */
  error: DeskError | null;
  /** Why the last trade sent failed, until another is sent. */
  failure: DeskError | null;
  receipt: Receipt | undefined;
}

/** Not `crypto.randomUUID`, which is missing over plain HTTP. */
function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16)).join('-');
}

export function useTradeForm(strategies: readonly StrategyView[], preset: Preset | undefined): TradeForm {
  const write = useWrite('POST /api/v1/trades');
  const [draft, setDraft] = useState(() => blankDraft(preset?.strategyId, preset?.stage));
  const [error, setError] = useState<DeskError | null>(null);
  const [sent, setSent] = useState<string>();
  const strategy = strategies.find(({ id }) => id === draft.strategyId) ?? null;
  // A trade keeps its key until the server confirms it, so sending it again after a lost answer stores it once.
  const unconfirmed = useRef(new Map<string, string>());
  // `isPending` is a moment behind, which is long enough for a double click.
  const sending = useRef(false);

  async function send(body: TradeBody): Promise<void> {
    const identity = JSON.stringify(body);
    const idempotencyKey = unconfirmed.current.get(identity) ?? newKey();
    unconfirmed.current.set(identity, idempotencyKey);
    sending.current = true;
    // Cleared now, not on the answer, which could land in the middle of the next amount.
    setDraft(blankDraft(draft.strategyId, draft.stage));
    try {
      await write.mutateAsync({ body, idempotencyKey });
      unconfirmed.current.delete(identity);
    } catch (failure) {
      setError(failure as DeskError);
      setDraft((next) => (next.result === '' ? draft : next));
    } finally {
      sending.current = false;
    }
  }

  function submit(): void {
    if (sending.current || (write.isSuccess && draft.result === '')) return;
    const reading = readDraft(draft, strategy);
    if ('error' in reading) return setError(reading.error);
    setError(null);
    setSent(reading.description);
    void send(reading.body);
  }

  function edit(change: Partial<Draft>): void {
    setDraft((current) => ({ ...current, ...change }));
    setError(null);
  }

  return {
    draft,
    strategy,
    edit,
    submit,
    sent,
    error,
    pending: write.isPending,
    failure: write.error,
    receipt: write.data,
  };
}
