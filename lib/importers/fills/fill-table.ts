import type { AssetClass } from '../../domain/fills/contract';
import type { DateOrder, FILL_LABELS } from '../../domain/import';
import type { Simulation } from '../format';
import type { Headings } from '../formats/description';
import type { ColumnsByRole, MappedTable } from '../mapper/columns-by-role';
import type { Header } from '../header';
import type { Row } from '../table';

/** What is known of a platform's fills that its columns do not show. */
export interface Conventions {
  /** Only if the platform always writes dates this way. */
  dateOrder?: DateOrder;
  simulation?: Simulation;
  /** For rows that give none. */
  assetClass?: AssetClass;
  /** Every contract settles in it. */
  currency?: string;
  /** Options whose terms are spread over columns are on US shares. */
  hasUsOptions?: boolean;
  /** "Open Long" and the like describe one net position, and never a long and a short held together. */
  isOneWay?: boolean;
  /** The realised P&L has had the row's fee taken off. */
  isRealisedNet?: boolean;
  /** A price is the signed cash for one contract, with the multiplier in it. */
  pricesAreCash?: boolean;
  /** The table is one of several, each under a title, and a spread's later legs leave their time blank. */
  isStatement?: boolean;
  /** Rows that cannot be read: those whose cell under the heading matches. */
  refuses?: { heading: string; cell: RegExp; problem: string };
}

/** A platform's export of fills or orders, stated as data. */
export interface Platform extends Conventions {
  name: string;
  /** The file must have every one of these headings, and a time, symbol, quantity and price. */
  knownBy: Headings;
  /** Fees are added up from every column that matches. Other roles take the first. */
  columns: Partial<Record<Exclude<keyof typeof FILL_LABELS, 'ignore'>, Headings>>;
}

/** A table of fills whose columns have their roles, from a platform's description or from the mapper. */
export interface FillTable extends Conventions {
  header: Header;
  by: ColumnsByRole;
  firstRows: readonly Row[];
  /** What the mapper saw, where the roles came from it. */
  mapped?: MappedTable;
  /** Milliseconds ahead of UTC, where a title above the table names its zone. */
  offset?: number;
}
