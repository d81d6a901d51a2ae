import type { Counts } from '../stats/beta';
import type { DailyPnl } from '../stats/profit';
import { noHistory, type Summary } from './history';
import { emptyTally } from './tally';

/** Part or all of a record. Ranking needs only the counts or the daily P&L, so the rest waits to be asked for. */
export interface Selection extends Counts {
  dailyPnl: () => DailyPnl;
  summarise: () => Summary;
}

export function allOf(record: Summary = { ...emptyTally(), history: noHistory() }): Selection {
  const { wins, losses, history } = record;
  return { wins, losses, dailyPnl: () => history.dailyPnl, summarise: () => record };
}
