import type { Digest, TraderMoney } from '../../contracts/digests';
import { addUnder } from '../../domain/groups';
import { tenuresOf } from '../../domain/ledger/tenures';
import { calendarOf, DAY_MS, type Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { currentRates } from '../rates/current-rates';
import { summariseTraded, type TradedAmount } from '../review/amounts';
import { toNamedStrategy } from '../review/named-strategy';
import { tradedBetween, type TimeSpan } from '../review/traded-since';
import type { DeskState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { readOwners } from '../totals/owners';
import { largestFirst } from '../totals/summary';

/** The live trades that closed in a span of time. Each day goes to whoever then owned the strategy, as in the totals. */
export async function tradedIn(state: DeskState, span: TimeSpan): Promise<Pick<Digest, 'traded' | 'traders'>> {
  const [rates, calendar] = [await currentRates(state), calendarOf(state.desk.timeZone)];
  const startOf = (day: Day): number => (Number.isFinite(day) ? calendar.instantOf(day * DAY_MS) : day);
  const amountOf = async (records: StrategyRecords, part: TimeSpan): Promise<TradedAmount> => ({
    strategy: toNamedStrategy(records.strategy),
    ...(await tradedBetween(records, part, calendar, rates)),
  });

  const credited = new Map<string | null, TradedAmount[]>();
  const all = await mapInTurns([...state.strategies.values()], async (records) => {
    const whole = await amountOf(records, span);
    for (const { ownerId, first, last } of tenuresOf(records.strategy)) {
      const [from, until] = [Math.max(span.from, startOf(first)), Math.min(span.until, startOf(last + 1))];
      if (from >= until) continue;
      const share = from === span.from && until === span.until ? whole : await amountOf(records, { from, until });
      if (share.trades > 0) addUnder(credited, ownerId, share);
    }
    return whole;
  });

  const traders = [...(await readOwners()).values()].flatMap(({ ownerId, name }): TraderMoney[] => {
    const { netPnl, converted, trades, unpriced } = summariseTraded(credited.get(ownerId) ?? [], rates.base);
    return trades > 0 ? [{ ownerId, name, netPnl, converted, trades, unpriced }] : [];
  });
  return { traded: summariseTraded(all, rates.base), traders: traders.sort(largestFirst) };
}
