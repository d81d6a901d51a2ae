import type { DateOrder, DecimalStyle, Mapping, OutcomeWords, SkipReason } from '../domain/import';
import type { Money } from '../domain/money/money';
import type { Outcome, Side, Stage } from '../domain/ledger/trade';
import type { RowReader } from './row-reader';
import type { Row } from './table';
import type { WrittenTime } from './values/written-time';

/** What in a file shows that a trade was not made with real money. */
export interface Simulation {
  stage: Stage;
  /** The start of a sentence, such as "The bot is in a dry run". */
  reason: string;
}

/** Where a trade came from. A file may be split by it, but it is not stored. */
export interface Origin {
  /** Where the trade itself has none, since the format's ids already tell accounts apart. */
  account?: string;
  magic?: string;
  comment?: string;
}

/** A closed trade as a file gives it. */
export interface FileTrade {
  closedAt: WrittenTime;
  openedAt?: WrittenTime;
  /** Net of fees. */
  pnl?: Money;
  outcome?: Outcome;
  /** Positive for a cost. */
  fees?: Money;
  /** A currency code or sign. Without one, the unit written beside the row's amounts is used. */
  currency?: string;
  strategy?: string;
  stage?: Stage;
  symbol?: string;
  side?: Side;
  /**
   * Give it only if the file has a real id for the position or its closing order. Otherwise trades with the same
   * symbol, side and open time are taken for one position.
   */
  positionId?: string;
  /** Give it only if it names the same trade in every export, which a row number does not. */
  externalId?: string;
  note?: string;
  /** Each a list as written. Later and removed tags were decided once the result was known. */
  tags?: string;
  laterTags?: string;
  removedTags?: string;
  account?: string;
  origin?: Origin;
  /** Needed only where something other than the name in `account` shows it. */
  simulation?: Simulation;
}

/**
 * One pass over one file. It may keep state from row to row, but must read a row's values before changing that state,
 * since a row with an ambiguous date or amount is read a second time.
 */
export interface Reading {
  /** A trade, the reason why the row is not one, or undefined for layout such as titles and headers. */
  read(row: RowReader): FileTrade | SkipReason | undefined;
  hasFees: boolean;
  /** Live unless given here or by the row. */
  stage?: Stage;
  /** The zone of the platform's times, used before the desk's unless the import names one. */
  timezone?: string;
  /** Set this and `decimalMark` only if the platform always writes them one way. */
  dateOrder?: DateOrder;
  decimalMark?: DecimalStyle;
  /** Whether to read a value such as 1.234 with a decimal point when nothing else in the file decides. */
  pointByDefault?: boolean;
  /** The net P&L that the file itself states. Asked after the last row. */
  ownTotal?(): Money | undefined;
  /** Called after the last row: throws what only the whole file shows, and returns remarks for the preview. */
  finish?(): string[];
  /** For a file whose later rows label its earlier trades. Called after the last row, it completes each `origin`. */
  settleOrigins?(): void;
  /** For trades with quantities and no fees: the roots that a rate may name, and whether one was charged. */
  feeless?: { roots: string[]; charged: boolean };
  /** For a file read through the column mapper. */
  layout?: Layout;
  /** The meanings, given or remembered, by which its outcome column is read. */
  outcomes?: OutcomeWords;
}

export interface Layout {
  columns: { name: string; examples: string[] }[];
  mapping: Mapping;
  /** The same for every file with these columns. Undefined where answers must not be remembered. */
  signature: string | undefined;
}

/** The import options that a format may need. */
export interface Given {
  stage?: Stage;
  acceptPartial?: boolean;
}

export interface Format {
  name: string;
  /** Undefined if the first rows are not this format's. */
  open(head: readonly Row[], given?: Given): Reading | undefined;
}
