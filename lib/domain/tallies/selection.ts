import type { DailyPnl } from '../../stats/profit';
import { noHistory, type History, type Summary } from './history';
import { emptyTally, type Tally } from './tally';

/** Part or all of a record. Ranking needs only its sums or its daily P&L, so its history waits to be asked for. */
export interface Selection {
  sums: Tally;
  dailyPnl: () => DailyPnl;
  history: () => History;
}

export function allOf(record: Summary = { ...emptyTally(), history: noHistory() }): Selection {
  return { sums: record, dailyPnl: () => record.history.dailyPnl, history: () => record.history };
}
