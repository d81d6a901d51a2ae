import { useEffect, useRef, useState } from 'react';
import { useWrite } from '@/lib/client/api/use-api';
import type { Receipt } from '@/lib/contracts/trades';
import { isServerFailure, type DeskError } from '@/lib/domain/errors';
import type { EnteredTrade } from './draft';
import { holdKey, releaseKey, type HeldKey } from './unconfirmed';

export interface Failure {
  trade: EnteredTrade;
  error: DeskError;
  idempotencyKey: string;
}

export interface Outbox {
  /** Entered and not yet answered, oldest first. */
  waiting: readonly EnteredTrade[];
  /** Each stays until its trade is sent again, so that the next receipt cannot hide it. */
  failures: readonly Failure[];
  receipt: Receipt | undefined;
  /** True if the receipt's trade was taken for a repeat of one that was never confirmed. */
  resent: boolean;
  /** Resolves to the failure, if there is one. `replaces` is a failed trade that this one puts right. */
  send: (trade: EnteredTrade, replaces?: EnteredTrade) => Promise<DeskError | undefined>;
}

/** Sends trades one at a time and in order, since a trader can type faster than a busy desk answers. */
export function useOutbox(): Outbox {
  const write = useWrite('POST /api/v1/trades');
  const [waiting, setWaiting] = useState<EnteredTrade[]>([]);
  const [failures, setFailures] = useState<Failure[]>([]);
  const [resent, setResent] = useState(false);
  const previous = useRef<Promise<unknown>>(Promise.resolve());
  const waitingKeys = useRef(new Set<string>());

  // Leaving the page would drop the trades that have not been sent.
  const isSending = waiting.length > 0;
  useEffect(() => {
    const askFirst = (event: Event): void => event.preventDefault();
    if (isSending) window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [isSending]);

  async function deliver(trade: EnteredTrade, held: HeldKey): Promise<DeskError | undefined> {
    const { body } = trade;
    const { key } = held;
    setResent(held.resent);
    try {
      await write.mutateAsync({ body, idempotencyKey: key });
      releaseKey(body, key);
    } catch (thrown) {
      const error = thrown as DeskError;
      // A refusal says nothing of an earlier attempt.
      if (!held.resent && !isServerFailure(error)) releaseKey(body, key);
      setFailures((all) => [...all, { trade, error, idempotencyKey: key }]);
      return error;
    } finally {
      waitingKeys.current.delete(key);
      setWaiting((all) => all.slice(1));
    }
  }

  function send(trade: EnteredTrade, replaces?: EnteredTrade): Promise<DeskError | undefined> {
    const held = holdKey(trade.body, waitingKeys.current);
    waitingKeys.current.add(held.key);
    setFailures((all) => all.filter((failure) => failure.trade !== replaces && failure.idempotencyKey !== held.key));
    setWaiting((all) => [...all, trade]);
    const answered = previous.current.then(() => deliver(trade, held));
    previous.current = answered;
    return answered;
  }

  return { waiting, failures, receipt: write.data, resent, send };
}
