import type { ReviewChanges } from '../../contracts/reviews';
import { larger, parseDecimal, toDecimal, type Money } from '../../domain/money/money';
import { calendarOf } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import type { DeskState } from '../standings/desk-state';
import { toStrategyView } from '../strategies/strategy-view';
import type { Baseline } from './baseline';

/** Live records that have fallen further from a peak than they ever had by the review, the most deepened first. */
export async function deepestDrawdowns(
  { desk, strategies }: DeskState,
  { kept, heirs, until }: Baseline,
): Promise<ReviewChanges['deepestDrawdowns']> {
  const upToReview = { first: -Infinity, last: calendarOf(desk.timeZone).dayOf(until) - 1 };
  const grownByMerging = new Set(heirs.values());
  const deepened = await mapInTurns([...strategies.values()], async (records) => {
    const { strategy, tallies } = records;
    const was = kept.get(strategy.id)?.figures;
    const to = tallies.live?.history.maxDrawdown ?? 0n;
    if (!was?.trades) return [];
    let from: Money = parseDecimal(was.maxDrawdown ?? '') ?? 0n;
    // The first release's reviews kept no drawdown, and a merged record's was of only part of it.
    if (to > from && (was.maxDrawdown === null || grownByMerging.has(strategy.id)))
      from = larger(from, (await records.over('live', upToReview, 'own')).summary.history.maxDrawdown);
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
