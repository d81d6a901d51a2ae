import type { SkipReason } from '../../domain/import';
import { absolute, WHOLE, type Money } from '../../domain/money/money';
import { platformTable } from '../fills/platforms';
import type { FileTrade, Format, Reading } from '../format';
import type { Column } from '../header';
import { unreadable } from '../problems';
import type { RowReader } from '../row-reader';
import { textOf, type Row } from '../table';
import { idIn } from '../values/ids';
import { CORPORATE_ACTIONS, Fills, IBKR_ZONE } from './ibkr-fill';
import { FlexSections, namesRealised, type TradeSection } from './ibkr-flex-sections';
import { Uncounted } from './uncounted';

/**
 * The levels of detail at which a statement can list trades. Each repeats the whole P&L, so only the first of them that
 * the file has is read.
 */
const LEVELS = ['EXECUTION', 'ORDER', 'CLOSED_LOT'];
const ROUNDING: Money = WHOLE;

/** A row's level of detail. If the file has no field for it, it is inferred from which cells are empty. */
function levelOf({ cells }: Row, at: TradeSection): string {
  const isEmpty = (column: Column | undefined): boolean => column !== undefined && textOf(cells[column.index]) === '';
  if (at.level) return textOf(cells[at.level.index]).toUpperCase() || 'EXECUTION';
  if (isEmpty(at.time)) return 'SUMMARY';
  if (isEmpty(at.commission)) return 'CLOSED_LOT';
  return at.executionOnly.length > 0 && at.executionOnly.every(isEmpty) ? 'ORDER' : 'EXECUTION';
}

function tradeRowsIn(head: readonly Row[]): { row: Row; at: TradeSection }[] {
  const sections = new FlexSections();
  return head.flatMap((row) => {
    const at = sections.of(row);
    return typeof at === 'object' && !at.isActions ? [{ row, at }] : [];
  });
}

function open(head: readonly Row[]): Reading | undefined {
  const isFramed = ['BOF', 'HEADER', 'ClientAccountID'].includes(textOf(head[0]?.cells[0]));
  // Trade confirmations have no P&L, and are read as fills.
  if (!head.some(namesRealised) && (!isFramed || platformTable(head))) return undefined;
  const sections = new FlexSections();
  const opening = tradeRowsIn(head);
  let chosen = LEVELS.find((level) => opening.some(({ row, at }) => levelOf(row, at) === level));
  // A date with no time of day stays in the desk's zone, or it could move to the day before.
  const lacksClock = opening.some(({ at }) => !at.clock && !/time$/i.test(at.time?.name ?? ''));
  const fills = new Fills();
  /** The total P&L at each level of detail, kept only if the levels had to be inferred. */
  const inferred = new Map<string, Money>();
  const actions = new Uncounted(CORPORATE_ACTIONS);

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    const at = sections.of(row);
    if (typeof at !== 'object') return at;
    if (at.isActions) {
      if (!/summary/i.test(row.text(at.level))) actions.add(row.sum([at.pnl]), row.text(at.currency));
      return undefined;
    }
    if (!at.time) throw unreadable('has no dates. Add Date/Time to the Trades section of the Flex query.');
    const level = levelOf(row, at);
    if (LEVELS.includes(level)) chosen ??= level;
    const trade = level === chosen ? fills.read(row, at, sections.account) : 'totals';
    if (!at.level) inferred.set(level, row.sum([at.pnl]) + (inferred.get(level) ?? 0n));
    if (typeof trade !== 'object') return trade;
    // A cancelled fill and its reversal make one position, which nets to nothing.
    const positionId = idIn(row, at.cancelledOrderId) ?? idIn(row, at.orderId);
    if (level === 'CLOSED_LOT') return { ...trade, side: undefined, positionId };
    return { ...trade, positionId, externalId: level === 'EXECUTION' ? idIn(row, at.tradeId) : undefined };
  }

  function finish(): string[] {
    if (!sections.hasTrades) {
      throw unreadable(
        'lists no trades, or only fills with no P&L. Add Realized P/L to the Trades section of the Flex query.',
      );
    }
    // Rows at other levels were skipped as repeats. If their P&L adds up to another total, they were not repeats.
    const total = inferred.get(chosen ?? '') ?? 0n;
    if ([...inferred.values()].some((sum) => sum !== 0n && absolute(sum - total) > ROUNDING))
      throw unreadable('has rows that may repeat others. Add Level of Detail to the Trades section of the Flex query.');
    return [...fills.remarks(), ...actions.remarks()];
  }

  return { read, finish, hasFees: true, pointByDefault: true, timezone: lacksClock ? undefined : IBKR_ZONE };
}

export const ibkrFlex: Format = { name: 'Interactive Brokers Flex query', open };
