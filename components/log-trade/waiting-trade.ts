import type { DeskError, ErrorCode } from '@/lib/domain/errors';
import type { EnteredTrade } from './draft';

/** A trade that was entered, and has been neither confirmed nor discarded. Browsers keep it, so only add to its shape. */
export interface WaitingTrade extends EnteredTrade {
  /** Its Idempotency-Key, for every try. */
  key: string;
  /** ISO 8601, by the server's clock. It is the close time, unless one was typed. */
  typedAt: string;
  /** Why the last try failed. */
  failure?: Pick<DeskError, 'code' | 'message' | 'field'>;
}

const REFUSALS: readonly ErrorCode[] = ['invalid', 'forbidden', 'not_found', 'conflict', 'too_large'];

/** True if the server objected to the trade itself. After any other failure it can be sent again as it is. */
export function isRefused({ failure }: WaitingTrade): boolean {
  return failure !== undefined && REFUSALS.includes(failure.code);
}
