import { calendarOf, DAY_MS } from '@/lib/domain/time/calendar';
import { extendHistory, noHistory } from '@/lib/domain/tallies/history';
import { parseDecimal } from '@/lib/domain/money/money';
import { positionOf } from '@/lib/domain/ledger/position';
import { addTo, emptyTally } from '@/lib/domain/tallies/tally';
import { TallySheet } from '@/lib/domain/tallies/tally-sheet';
import type { Decided } from '../support/method';

/** An amount, or an outcome that has none. */
export type Result = Decided | 'scratch';

export const money = (amount: number | string) => parseDecimal(String(amount))!;
export const times = <T>(count: number, item: T) => Array<T>(count).fill(item);

export const criteria = (worstDay: number | string | null = null, pinnedBreakEven: number | null = null) => ({
  pinnedBreakEven,
  worstDay: worstDay === null ? null : money(worstDay),
});

/** A day for each item, on which its trades close a second apart. An empty list is a day off. */
export function talliesOf(days: (Result | Result[])[], firstDay = 0, scratchBand = 0) {
  const sheet = new TallySheet(calendarOf('UTC'));
  for (const [index, results] of days.entries()) {
    for (const [second, result] of [results].flat().entries()) {
      const closedAt = (firstDay + index) * DAY_MS + second * 1000;
      const trade =
        typeof result === 'number'
          ? { closedAt, pnl: money(result), outcome: null }
          : { closedAt, pnl: null, outcome: result };
      sheet.countTrade(trade, 1);
      sheet.countPosition(positionOf([trade], money(scratchBand)), 1);
    }
  }
  return sheet.settledDays();
}

export function recordOf(results: (Result | Result[])[], scratchBand = 0) {
  const days = talliesOf(results, 0, scratchBand);
  const sum = emptyTally();
  for (const day of days) addTo(sum, day);
  return { ...sum, ...extendHistory(noHistory(), days) };
}

/** One trade a day, the wins first. */
export const run = (wins: number, losses: number, win: Decided = 1, loss: Decided = -1) => [
  ...times(wins, win),
  ...times(losses, loss),
];

export const unpricedRun = (wins: number, losses: number) => run(wins, losses, 'win', 'loss');
