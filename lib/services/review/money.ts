import type { ReviewMoney } from '../../contracts/review-money';
import { parseDecimal, type Money } from '../../domain/money/money';
import type { Rates } from '../../domain/money/rates';
import { calendarOf, type Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { currentRates } from '../rates/current-rates';
import type { DeskState } from '../standings/desk-state';
import { largestOf, summariseTraded, totalOf, type Amount } from './amounts';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';
import { revaluedSince } from './revalued';
import { tradedSince } from './traded-since';

/** What each strategy's P&L up to the review is now, less what it was. A merged one's is set against its heir's. */
function restatements(now: readonly Amount[], { kept, heirs }: Baseline, rates: Rates, day: Day): Amount[] {
  const byId = new Map(now.map((amount) => [amount.strategy.id, { ...amount }]));
  for (const [id, { strategy, figures }] of kept) {
    const holder = heirs.get(id) ?? id;
    const amount = byId.get(holder) ?? {
      strategy: toNamedStrategy({ ...strategy, removed: true }),
      netPnl: 0n,
      converted: null,
    };
    amount.netPnl -= parseDecimal(figures.netPnl) as Money;
    byId.set(holder, amount);
  }
  return [...byId.values()]
    .filter(({ netPnl }) => netPnl !== 0n)
    .map(({ strategy, netPnl }) => ({
      strategy,
      netPnl,
      converted: rates.has(strategy.currency) ? netPnl * rates.on(strategy.currency, day) : null,
    }));
}

/** Splits the change in live P&L since a review into new trading and changes to the past. The two add up to all of it. */
export async function moneySince(state: DeskState, baseline: Baseline): Promise<ReviewMoney> {
  const [rates, calendar] = [await currentRates(state), calendarOf(state.desk.timeZone)];
  const all = await mapInTurns([...state.strategies.values()], async (records) => ({
    strategy: toNamedStrategy(records.strategy),
    allTime: records.tallies.live?.netPnl ?? 0n,
    ...(await tradedSince(records, baseline.until, calendar, rates)),
  }));
  const upToReview = all.map(({ strategy, allTime, netPnl }) => ({
    strategy,
    netPnl: allTime - netPnl,
    converted: null,
  }));
  const day = calendar.dayOf(baseline.until);
  const restated = restatements(upToReview, baseline, rates, day);
  const shownApart = [...restated, ...all.map(({ strategy, thatDay }) => ({ strategy, netPnl: thatDay }))];
  return {
    traded: summariseTraded(all, rates.base),
    restated: { ...totalOf(restated, rates.base), strategies: largestOf(restated, Infinity) },
    revalued: baseline.review && (await revaluedSince(baseline.review, day, shownApart)),
  };
}
