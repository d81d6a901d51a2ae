import type { DailyTotals, DaysQuery } from '../../contracts/totals';
import { toDecimal } from '../../domain/money/money';
import { Rates, convertedToMoney } from '../../domain/money/rates';
import { dayToIso } from '../../domain/time/calendar';
import { daysOf } from '../../domain/time/period';
import { equityCurve } from '../../domain/totals/equity-curve';
import { mapInTurns } from '../../domain/turns';
import { Book } from './book';
import { withBooks } from './books';
import { requireOwner } from './owners';

/** The desk's days, or one trader's, for the equity curve and the calendar. */
export async function getDailyTotals(query: DaysQuery): Promise<DailyTotals> {
  const owner = query.ownerId === undefined ? undefined : await requireOwner(query.ownerId);
  const { currency, sum } = await withBooks(query.stage, ({ desk, traders, rates }) => {
    const book = owner ? (traders.get(owner.ownerId) ?? new Book()) : desk;
    // With no rates into a currency, every other is left out.
    const into = query.currency ? new Rates(query.currency) : rates;
    return { currency: into.base, sum: book.sum(daysOf(query), into) };
  });
  const days = await mapInTurns(equityCurve(sum.days), ({ result, total, drawdown }) => ({
    date: dayToIso(result.day),
    netPnl: toDecimal(convertedToMoney(result.netPnl)),
    total: toDecimal(convertedToMoney(total)),
    drawdown: toDecimal(convertedToMoney(drawdown)),
    trades: result.trades,
    unpriced: result.unpriced,
  }));
  return { currency, leftOut: sum.leftOut, days };
}
