import type { DateOrder, DecimalStyle, Mapping, OutcomeWords, SkipReason } from '../domain/import';
import type { Money } from '../domain/money/money';
import type { Outcome, Side, Stage } from '../domain/ledger/trade';
import type { RowReader } from './row-reader';
import type { Row } from './table';
import type { WrittenTime } from './values/written-time';

/** A closed trade as a file gives it. */
export interface FileTrade {
  closedAt: WrittenTime;
  openedAt?: WrittenTime;
  /** Net of fees. */
  pnl?: Money;
  outcome?: Outcome;
  /** Positive for a cost. */
  fees?: Money;
  /** A code or a sign. Without one, the unit written beside the row's amounts is used. */
  currency?: string;
  strategy?: string;
  stage?: Stage;
  symbol?: string;
  side?: Side;
  /** Only a true position or closing-order id. Without one, symbol, side and open time make the position. */
  positionId?: string;
  /** Only an id that names the same trade in every export: never a row number. */
  externalId?: string;
  note?: string;
  account?: string;
}

/** One pass over one file. It may keep state from row to row, but must read a row's values before changing it. */
export interface Reading {
  /** A trade, the reason why the row is not one, or undefined for layout such as titles and headers. */
  read(row: RowReader): FileTrade | SkipReason | undefined;
  hasFees: boolean;
  /** Live unless given here or by the row. */
  stage?: Stage;
  /** Only where the format always writes one way. */
  dateOrder?: DateOrder;
  decimalMark?: DecimalStyle;
  /** The mark to assume for values such as 1.234 when nothing in the file decides. */
  pointByDefault?: boolean;
  /** The net P&L that the file itself states. Asked after the last row. */
  ownTotal?(): Money | undefined;
  /** Called after the last row: throws what only the whole file shows, and returns remarks for the preview. */
  finish?(): string[];
  /** For a file read through the column mapper. */
  layout?: Layout;
  /** The meanings, given or remembered, by which its outcome column is read. */
  outcomes?: OutcomeWords;
}

export interface Layout {
  columns: { name: string; examples: string[] }[];
  mapping: Mapping;
  /** The same for every file with these columns. */
  signature: string;
}

export interface Format {
  name: string;
  /** Undefined if the first rows are not this format's. */
  open(head: readonly Row[]): Reading | undefined;
}
