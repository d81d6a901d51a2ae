import { useRef, useState } from 'react';
import { useWrite } from '@/lib/client/use-api';
import type { StrategyView } from '@/lib/contracts/strategies';
import type { Receipt } from '@/lib/contracts/trades';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';
import { blankDraft, readDraft, type Draft, type Preset, type TradeBody } from './draft';
import { holdKey, releaseKey } from './unconfirmed';

export interface TradeForm {
  draft: Draft;
  strategy: StrategyView | null;
  edit: (change: Partial<Draft>) => void;
  submit: () => void;
  pending: boolean;
  /** The last trade sent, in words. */
  sent: string | undefined;
  /** True if it was taken for a repeat of one that was never confirmed. */
  resent: boolean;
  /** What is wrong with the draft, until it is edited. */
  error: DeskError | null;
  /** Why the last trade sent failed, until another is sent. */
  failure: DeskError | null;
  receipt: Receipt | undefined;
}

export function useTradeForm(strategies: readonly StrategyView[], preset: Preset | undefined): TradeForm {
  const write = useWrite('POST /api/v1/trades');
  const [draft, setDraft] = useState(() => blankDraft(preset?.strategyId, preset?.stage));
  const [error, setError] = useState<DeskError | null>(null);
  const [sent, setSent] = useState<string>();
  const [resent, setResent] = useState(false);
  const strategy = strategies.find(({ id }) => id === draft.strategyId) ?? null;
  // `isPending` is a moment behind, which is long enough for a double click.
  const sending = useRef(false);

  async function send(body: TradeBody): Promise<void> {
    const held = holdKey(body);
    setResent(held.resent);
    sending.current = true;
    // Cleared now, not on the answer, which could land in the middle of the next amount.
    setDraft(blankDraft(draft.strategyId, draft.stage));
    try {
      await write.mutateAsync({ body, idempotencyKey: held.key });
      releaseKey(body);
    } catch (failure) {
      // A refusal says nothing of an earlier attempt.
      if (!held.resent && !isServerFailure(failure)) releaseKey(body);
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
    resent,
    error,
    pending: write.isPending,
    failure: write.error,
    receipt: write.data,
  };
}
