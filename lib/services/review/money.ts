import type { MoneyView } from '../../contracts/kept-desk';
import type { Contribution, NamedStrategy, ReviewMoney } from '../../contracts/review-money';
import { absolute, parseDecimal, toDecimal, type Money } from '../../domain/money/money';
import { toMoney, type Converted, type Rates } from '../../domain/money/rates';
import { calendarOf, type Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { currentRates } from '../rates/current-rates';
import type { DeskState } from '../standings/desk-state';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';
import { revaluedSince } from './revalued';
import { tradedSince } from './traded-since';

const LARGEST = 5;

interface Amount {
  strategy: NamedStrategy;
  netPnl: Money;
  converted: Converted | null;
}

function totalOf(amounts: readonly Amount[], base: string): MoneyView {
  const exact = new Map<string, Money>();
  const leftOut = new Set<string>();
  let sum = 0n;
  for (const { strategy, netPnl, converted } of amounts) {
    exact.set(strategy.currency, (exact.get(strategy.currency) ?? 0n) + netPnl);
    if (converted === null) leftOut.add(strategy.currency);
    else sum += converted;
  }
  return {
    netPnl: Object.fromEntries([...exact].map(([currency, netPnl]) => [currency, toDecimal(netPnl)])),
    converted: { currency: base, netPnl: toDecimal(toMoney(sum)), leftOut: [...leftOut].sort() },
  };
}

/** A currency with no rate cannot be ranked against the others, so each has its own largest, after them. */
function largestOf(amounts: readonly Amount[], most: number): Contribution[] {
  const groupOf = ({ converted, strategy }: Amount): string => (converted === null ? strategy.currency : '');
  const sizeOf = ({ converted, netPnl }: Amount): bigint => absolute(converted ?? netPnl);
  const sorted = amounts.toSorted((x, y) => Number(sizeOf(y) - sizeOf(x)) || x.strategy.id - y.strategy.id);
  return [...new Set(sorted.map(groupOf))]
    .sort()
    .flatMap((group) => sorted.filter((amount) => groupOf(amount) === group).slice(0, most))
    .map(({ strategy, netPnl }) => ({ strategy, netPnl: toDecimal(netPnl) }));
}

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
  const traded = all.filter(({ trades, unpriced }) => trades > unpriced);
  const upToReview = all.map(({ strategy, allTime, netPnl }) => ({
    strategy,
    netPnl: allTime - netPnl,
    converted: null,
  }));
  const day = calendar.dayOf(baseline.until);
  const restated = restatements(upToReview, baseline, rates, day);
  const shownApart = [...restated, ...all.map(({ strategy, thatDay }) => ({ strategy, netPnl: thatDay }))];
  const [won, lost] = [traded.filter(({ netPnl }) => netPnl > 0n), traded.filter(({ netPnl }) => netPnl < 0n)];
  return {
    traded: {
      ...totalOf(traded, rates.base),
      trades: all.reduce((sum, { trades }) => sum + trades, 0),
      unpriced: all.reduce((sum, { unpriced }) => sum + unpriced, 0),
      winners: largestOf(won, LARGEST),
      losers: largestOf(lost, LARGEST),
    },
    restated: { ...totalOf(restated, rates.base), strategies: largestOf(restated, Infinity) },
    revalued: baseline.review && (await revaluedSince(baseline.review, day, shownApart)),
  };
}
