import type { DeliveryChannel } from '../../domain/delivery/message';
import { GIVE_UP_AFTER_MS, LEASE_MS, SEND_TIMEOUT_MS } from '../../domain/delivery/retries';
import { addressOf } from './addresses';
import { claimNext, CUT_SHORT, noteFailed, noteSent, renewLease, type Claim, type Failure } from './queue';
import { sendEmail } from './send-email';
import { sendWebhook } from './send-webhook';

export interface Attempt {
  messageId: string;
  /** `webhook`, or a person's id. */
  receiver: string;
  /** Null if it was sent. It holds no secret. */
  problem: string | null;
}

const SENDERS = { webhook: sendWebhook, email: sendEmail };
const NO_ANSWER = `There was no answer in ${SEND_TIMEOUT_MS / 1000} seconds.`;

/** One try, which keeps its lease and ends in time. */
async function within(
  claim: Claim,
  stop: AbortSignal | undefined,
  send: (signal: AbortSignal) => Promise<Failure | null>,
): Promise<Failure | null> {
  if (stop?.aborted) return { problem: CUT_SHORT };
  if (Date.now() > Number(claim.storedAt) + GIVE_UP_AFTER_MS) return { problem: 'It was too old.', final: true };
  const limit = new AbortController();
  const end = (): void => limit.abort();
  const timeout = setTimeout(end, SEND_TIMEOUT_MS);
  // If the lease cannot be renewed, the worst is a second copy with the same id.
  const renewing = setInterval(() => void renewLease(claim).catch(() => undefined), LEASE_MS / 3);
  stop?.addEventListener('abort', end);
  try {
    const failure = await send(limit.signal);
    return failure && limit.signal.aborted ? { problem: stop?.aborted ? CUT_SHORT : NO_ANSWER } : failure;
  } finally {
    clearTimeout(timeout);
    clearInterval(renewing);
    stop?.removeEventListener('abort', end);
  }
}

/** Tries each of a channel's due deliveries once, in turn, and gives each result as it comes. */
export async function* attemptDue(channel: DeliveryChannel, stop?: AbortSignal): AsyncGenerator<Attempt> {
  const address = addressOf(channel);
  const dueBy = Date.now();
  while (address && !stop?.aborted) {
    const claim = await claimNext(channel, dueBy);
    if (!claim) return;
    const failure = await within(claim, stop, (signal) => SENDERS[channel](address, claim, signal));
    await (failure ? noteFailed(claim, failure) : noteSent(claim));
    yield { messageId: claim.messageId, receiver: claim.receiver, problem: failure?.problem ?? null };
  }
}

/** For a command. One that fails stays stored for a server to try again, and a running server may take some first. */
export async function sendDue(channel: DeliveryChannel): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for await (const attempt of attemptDue(channel)) attempts.push(attempt);
  return attempts;
}
