import type { SkipReason } from '../../domain/import';
import { plural } from '../../domain/wording/format';
import type { FileTrade } from '../format';
import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import { simulationOfAccount } from '../simulation';

/** The columns that Flex queries and activity statements share, under different names. */
export type FillColumns = Partial<
  Record<
    'time' | 'clock' | 'symbol' | 'currency' | 'quantity' | 'action' | 'price' | 'pnl' | 'codes' | 'notes' | 'account',
    Column
  >
>;

export const CORPORATE_ACTIONS = 'Gains and losses from corporate actions, such as mergers,';

/** The zone of a statement's times, unless its user has chosen another. */
export const IBKR_ZONE = 'America/New_York';

const ASSIGNED_OR_EXERCISED = /\b(A|[AM]?Ex)\b/;
const CURRENCY_PAIR = /^[A-Z]{3}\.[A-Z]{3}$/;

function closedSide(row: RowReader, at: FillColumns): FileTrade['side'] {
  const written = row.text(at.action) || row.text(at.quantity);
  if (written === '') return undefined;
  return /^(-|sell)/i.test(written) ? 'long' : 'short';
}

/** Asked of a close with no P&L. An option that is delivered closes at a price of zero, which its stock never does. */
function isDeliveredOption(row: RowReader, at: FillColumns): boolean {
  return at.price ? row.amount(at.price) === 0n : ASSIGNED_OR_EXERCISED.test(row.text(at.notes));
}

export class Fills {
  #deliveredOptions = 0;

  /**
   * A fill is a trade if it closes something. Its realised P&L is net of the commissions on both the opening and the
   * closing fill, and the row shows only the second, so no fees are recorded. `account` is the statement's own.
   */
  read(row: RowReader, at: FillColumns, account: string): FileTrade | SkipReason {
    const codes = row.text(at.codes).split(/[;, ]+/);
    const pnl = codes.includes('C') ? row.requiredAmount(at.pnl) : (row.amount(at.pnl) ?? 0n);
    if (pnl === 0n) {
      if (codes.includes('Ca') || row.text(at.action).includes('(Ca.)')) return 'cancelled';
      if (!codes.includes('C')) return CURRENCY_PAIR.test(row.text(at.symbol)) ? 'cash' : 'opening-fill';
      if (isDeliveredOption(row, at)) {
        this.#deliveredOptions++;
        return 'opening-fill';
      }
    }
    return {
      closedAt: row.requiredTime(at.time, at.clock),
      pnl,
      currency: row.text(at.currency),
      symbol: row.text(at.symbol),
      side: closedSide(row, at),
      origin: { account: row.text(at.account) || account },
      simulation: simulationOfAccount(row.text(at.account) || account),
    };
  }

  remarks(): string[] {
    if (this.#deliveredOptions === 0) return [];
    const rows = plural(this.#deliveredOptions, 'option assignment or exercise', 'option assignments or exercises');
    return [`Skipped with the opening fills: ${rows}. The premium is in the P&L of what was delivered.`];
  }
}
