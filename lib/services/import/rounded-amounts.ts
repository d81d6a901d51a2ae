import type { BadRow } from '../../domain/import';
import { CENT, isRoundingOf, toDecimalOrNull, WHOLE } from '../../domain/money';
import type { TradeFacts } from '../../domain/trade';
import type { TradeRow } from '../../importers/trade-row';
import { sameDetails } from './same-trade';

/**
 * A spreadsheet saves amounts as it shows them, so the same trade can come back rounded, or come first that way.
 * Whole amounts are common, and are suspected only where the rows have no others.
 */
export function roundingCheckFor(rows: readonly TradeRow[]): (known: TradeFacts, row: TradeFacts) => boolean {
  const coarsest = rows.every(({ facts }) => (facts.pnl ?? 0n) % WHOLE === 0n) ? WHOLE : CENT;
  return (known, row) =>
    known.pnl !== null &&
    row.pnl !== null &&
    (isRoundingOf(row.pnl, known.pnl, coarsest) || isRoundingOf(known.pnl, row.pnl, CENT)) &&
    sameDetails(known, row);
}

export function roundingProblem({ line, facts }: TradeRow, stored: TradeFacts): BadRow {
  const amounts = `${toDecimalOrNull(facts.pnl)} differs only by rounding from ${toDecimalOrNull(stored.pnl)}`;
  const problem = `${amounts}, stored for the same time. Skip the row if it is that trade, or log it by hand if not`;
  return { line, column: 'P&L', problem };
}
