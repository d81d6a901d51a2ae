import type { SkipReason } from '../../domain/import';
import type { FileTrade } from '../format';
import type { Column } from '../header';
import type { RowReader } from '../row-reader';

/** The columns that Flex queries and activity statements share, under different names. */
export type FillColumns = Partial<
  Record<'time' | 'clock' | 'symbol' | 'currency' | 'quantity' | 'action' | 'pnl' | 'codes', Column>
>;

export const CORPORATE_ACTIONS = 'Gains and losses from corporate actions, such as mergers,';

const CURRENCY_PAIR = /^[A-Z]{3}\.[A-Z]{3}$/;

function closedSide(row: RowReader, at: FillColumns): FileTrade['side'] {
  const written = row.text(at.action) || row.text(at.quantity);
  if (written === '') return undefined;
  return /^(-|sell)/i.test(written) ? 'long' : 'short';
}

/**
 * A fill is a trade if it closes something. Its realised P&L is net of the commissions on both the opening and the
 * closing fill, and the row shows only the second, so no fees are recorded.
 */
export function closingFill(row: RowReader, at: FillColumns): FileTrade | SkipReason {
  const codes = row.text(at.codes).split(/[;, ]+/);
  const pnl = codes.includes('C') ? row.requiredAmount(at.pnl) : (row.amount(at.pnl) ?? 0n);
  if (pnl === 0n) {
    if (codes.includes('Ca') || row.text(at.action).includes('(Ca.)')) return 'cancelled';
    if (!codes.includes('C')) return CURRENCY_PAIR.test(row.text(at.symbol)) ? 'cash' : 'opening-fill';
  }
  return {
    closedAt: row.requiredTime(at.time, at.clock),
    pnl,
    currency: row.text(at.currency),
    symbol: row.text(at.symbol),
    side: closedSide(row, at),
  };
}
