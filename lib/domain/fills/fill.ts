import type { Side, Stage } from '../ledger/trade';
import { parseScaled, scaledToDecimal, type Money } from '../money/money';

/** A quantity, price or point value with 18 decimals, which the smallest coins need. */
export type Exact = bigint;

const EXACT_DECIMALS = 18;
export const ONE: Exact = 10n ** BigInt(EXACT_DECIMALS);

export function parseExact(text: string): Exact | undefined {
  return parseScaled(text, EXACT_DECIMALS);
}

export function exactToDecimal(value: Exact): string {
  return scaledToDecimal(value, EXACT_DECIMALS);
}

/** What is traded. The fills of one contract share one such object. */
export interface Contract {
  /** The same for every spelling, and another for each month, strike and side of an option. */
  key: string;
  /** As a trade shows it. */
  symbol: string;
  /** What a point value or a fee rate is given for, such as MNQ. */
  root: string;
  /** The money for a move of 1 in price. Undefined where it is not known, which becomes a question. */
  pointValue?: Exact;
  currency?: string;
  /** For an option, its last day, as days since 1970. */
  expiry?: number;
}

/** `flip` closes a position and opens the opposite one. */
export type Mark = 'open' | 'close' | 'flip';

/** One execution. */
export interface Fill {
  /** Milliseconds since 1970. */
  at: number;
  /** Seconds ahead of UTC of the zone assumed, where the time named none. */
  assumedOffset?: number;
  withoutSeconds?: true;
  /** Positive for a buy and negative for a sale. Never zero. */
  quantity: Exact;
  price: Exact;
  /** Positive for a cost, in the currency of the P&L. Undefined where the file has no fees. */
  fee?: Money;
  /** Only an id that names this one row in every export. An order id shared by partial fills is not one. */
  executionId?: string;
  /** The file's own multiplier, which comes before any other. */
  multiplier?: Exact;
  /** The file's own quantity x price x multiplier, before fees and without a sign. Only where it has the multiplier in it. */
  cash?: Money;
  mark?: Mark;
  /** The signed position once it was filled. */
  positionAfter?: Exact;
  /** The P&L that the file says it realised: zero, not undefined, for an opening fill of a file that has the column. */
  realised?: Money;
  /** `realised` has had this fill's own fee taken off. */
  isRealisedNet?: boolean;
}

/** A fill as a file gives it, with the position that it belongs to. */
export interface FillRow extends Fill {
  line: number;
  contract: Contract;
  account?: string;
  /** In hedge mode, where a long and a short are held together: which of the two it adds to or closes. */
  hedgeSide?: Side;
  strategy?: string;
  stage: Stage;
  /** As in `TradeRow`: the likeliest first. Undefined leaves it to the contract, and then to the strategy. */
  currencies?: readonly string[];
}
