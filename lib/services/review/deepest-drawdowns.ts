import type { ReviewChanges } from '../../contracts/reviews';
import { larger, parseDecimal, toDecimal, type Money } from '../../domain/money/money';
import type { History } from '../../domain/tallies/history';
import { calendarOf, type Day } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import type { DeskState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { toStrategyView } from '../strategies/strategy-view';
import type { Baseline } from './baseline';

/** A day's tally cannot be split, so the review's own day counts only if all its trades came before the review. */
async function deepestBy(records: StrategyRecords, day: Day, until: number): Promise<Money> {
  const through = async (last: Day): Promise<History> =>
    (await records.over('live', { first: -Infinity, last }, 'own')).summary.history;
  const withThatDay = await through(day);
  return (withThatDay.lastClosedAt < until ? withThatDay : await through(day - 1)).maxDrawdown;
}

/** Live records that have fallen further from a peak than they ever had by the review, the most deepened first. */
export async function deepestDrawdowns(
  { desk, strategies }: DeskState,
  { kept, heirs, until }: Baseline,
): Promise<ReviewChanges['deepestDrawdowns']> {
  const reviewDay = calendarOf(desk.timeZone).dayOf(until);
  const grownByMerging = new Set(heirs.values());
  const deepened = await mapInTurns([...strategies.values()], async (records) => {
    const { strategy, tallies } = records;
    const was = kept.get(strategy.id)?.figures;
    const to = tallies.live?.history.maxDrawdown ?? 0n;
    if (!was?.trades) return [];
    let from: Money = parseDecimal(was.maxDrawdown ?? '') ?? 0n;
    // The first release's reviews kept no drawdown, and a merged record's was of only part of it.
    if (to > from && (was.maxDrawdown === null || grownByMerging.has(strategy.id)))
      from = larger(from, await deepestBy(records, reviewDay, until));
    return to > from ? [{ strategy, from, to }] : [];
  });
  const share = ({ from, to }: Record<'from' | 'to', Money>): number => Number(from) / Number(to);
  return deepened
    .flat()
    .sort((x, y) => share(x) - share(y))
    .map(({ strategy, from, to }) => ({
      strategy: toStrategyView(strategy),
      from: toDecimal(from),
      to: toDecimal(to),
    }));
}
