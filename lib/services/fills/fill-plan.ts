import type { StrategyRow } from '../../db/desk/strategies';
import type { Exact } from '../../domain/fills/fill';
import type { Silence } from '../../domain/fills/gap';
import type { KeptFill } from '../../domain/fills/kept-fill';
import type { Trip } from '../../domain/fills/matcher';
import type { Question } from '../../domain/questions';
import type { Pricing } from './pricing';
import type { BookChange } from './rematch';

/** What a file would do to one book, and what there is to say or ask about it. */
export interface BookPlan extends BookChange {
  /** The time of the first fill that the import holds, if it holds any. */
  from: number | undefined;
  fills: number;
  newFills: number;
  /** The imports that hold every one of the file's fills already. Undefined if it has none. */
  heldBy: readonly number[] | undefined;
  /** Repeated fills whose fee or point value is not the one on record. */
  restated: number;
  /** Fills on record take this file's point value. */
  isRepriced: boolean;
  /** The file's running position does not follow from its fills. */
  hasStrayPositions: boolean;
  doubtful: KeptFill[];
  setAside: number;
  /** Positions that were open when a fill showed them closed. `isWithinFile` if the file has some of their own fills. */
  lost: { trip: Trip; line: number; isWithinFile: boolean }[];
  /** How many round trips have the file's own realised P&L, and those that differ from it. */
  checked: number;
  disagreeing: { trip: Trip; line: number }[];
  /** Nothing says whether the book's first fill opened a position, and one is left over. */
  mayPredate: boolean;
  /** The same, for a file that starts after the fills on record without overlapping them. */
  mayFollowGap: boolean;
  /** Where a file may also be missing between them. `held` is the position that the fills on record leave. */
  gap: (Silence & { held: Exact }) | undefined;
  hasLapsed: boolean;
}

/** What importing a file would do to the fills on record. */
export interface FillPlan {
  books: (BookPlan & { strategy: StrategyRow })[];
  pricing: Pricing;
  /** The file lists no fees, but its cash amounts have them in. */
  isNet: boolean;
  /** The trades depend on which fill the file lists first, and nothing shows which. */
  lacksOrder: boolean;
  /** About positions that the file may continue, but that another strategy has. */
  openElsewhere: Question[];
}
