import type { DateOrder, SkipReason } from '../../domain/import';
import type { Side, Stage } from '../../domain/ledger/trade';

/** The headings that a column may have, the preferred first. A pattern is tested against a heading's `spelling`. */
export type Headings = readonly (string | RegExp)[];

/** A format that has one row for each closed trade, stated as data. */
export interface Description {
  name: string;
  /** The file must have every heading of one of these sets. Choose sets that no hand-made table would have. */
  knownBy: readonly Headings[];
  /** It must also have `closed`, and `net` or `gross`. A zone or a currency at the end of their headings is used. */
  columns: {
    closed: Headings;
    opened?: Headings;
    /** For times of day that are kept apart from their dates. */
    closeClock?: Headings;
    openClock?: Headings;
    net?: Headings;
    gross?: Headings;
    /** Every column that matches is added up. Positive for a cost. */
    fees?: Headings;
    /** As `fees`, but negative for a cost. */
    signedFees?: Headings;
    symbol?: Headings;
    side?: Headings;
    currency?: Headings;
    account?: Headings;
    magic?: Headings;
    comment?: Headings;
    positionId?: Headings;
    /** Only if it names the same trade in every export. */
    externalId?: Headings;
    tags?: Headings;
    /** Tags that can only have been given once the result was known. */
    laterTags?: Headings;
    /** The whole file's net P&L, repeated on each row. */
    ownTotal?: Headings;
  };
  /** Rows that are no closed trade: those in which the cell under each of these headings matches. */
  skips?: readonly { reason: SkipReason; where: Record<string, RegExp> }[];
  /** The tables that may follow the trades, by title, and what their rows are. */
  laterTables?: Record<string, SkipReason>;
  /** The trades end with a row that holds only sums, which gives the file's own total. */
  endsWithSums?: boolean;
  stage?: Stage;
  /** Only if the platform always writes dates this way. */
  dateOrder?: DateOrder;
  timezone?: string;
  /** What the platform may write after a time, and is to be passed over. */
  afterTime?: RegExp;
  /** For a side that is not written as long, short, or the opening buy or sell. */
  sideOf?(text: string): Side | undefined;
  /** For a file that names no currency. */
  currencyOf?(symbol: string): string | undefined;
  /** Undefined where the cell holds some other kind of number. */
  idOf?(text: string): string | undefined;
}

export const BLANK = /^$/;
export const FILLED = /./;
