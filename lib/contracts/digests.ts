import { z } from 'zod';
import type { Decision } from './decisions';
import type { MoneyView } from './kept-desk';
import type { ReviewMoney } from './review-money';
import type { ReviewChanges, ReviewHeading } from './reviews';
import type { Sizing, SizingRow } from './sizing';

const MOST_DAYS = 3660;
const NOT_DAYS = `must be a whole number from 1 to ${MOST_DAYS}`;

export const digestDaysSchema = z
  .string()
  .regex(/^\d+$/, NOT_DAYS)
  .transform(Number)
  .pipe(z.number().min(1, NOT_DAYS).max(MOST_DAYS, NOT_DAYS));

export interface TraderMoney extends MoneyView {
  /** Null for the days on which a strategy had no owner. */
  ownerId: string | null;
  name: string;
  trades: number;
  unpriced: number;
}

/** A suggestion other than to keep its size. */
export interface SizeChange extends SizingRow {
  /** The latest decision on its size, so that nobody acts on one suggestion twice. */
  decided: Pick<Decision, 'author' | 'at'> | null;
}

/** As `edgebook digest --json` prints it. Only the money is of a period: the rest is the desk as it stands. */
export interface Digest {
  desk: { name: string; timeZone: string; synthetic: boolean };
  at: string;
  /** Dates in the desk's time zone, both included. Null if it runs from a review, or is of all time. */
  days: { from: string; to: string } | null;
  /** The review that it runs from, if any. */
  since: ReviewHeading | null;
  traded: ReviewMoney['traded'];
  /** The largest total first. */
  traders: TraderMoney[];
  /** Null unless it runs from a review and earlier P&L has changed since, as is `revalued`. */
  restated: ReviewMoney['restated'] | null;
  revalued: ReviewMoney['revalued'];
  needsDecision: ReviewChanges['needsDecision'];
  sizing: Pick<Sizing, 'currency' | 'step' | 'leftOut'> & { strategies: SizeChange[] };
}
