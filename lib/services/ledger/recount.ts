import type { Queries } from '../../db/database';
import type { RecordTallies } from '../../db/tallies/tallies';
import { extendHistory, noHistory } from '../../domain/tallies/history';
import { addTo, emptyTally } from '../../domain/tallies/tally';
import { TallySheet } from '../../domain/tallies/tally-sheet';
import { calendarOf } from '../../domain/time/calendar';
import { walkRecord, type Walk } from './walk';

/** A record's tallies, from the ledger alone. */
export async function recount(db: Queries, walk: Walk, timeZone: string): Promise<RecordTallies> {
  const sheet = new TallySheet(calendarOf(timeZone));
  for await (const steps of walkRecord(db, walk)) {
    for (const { trade, position } of steps) {
      sheet.countTrade(trade, 1);
      if (position) sheet.countPosition(position, 1);
    }
  }
  const days = sheet.settledDays();
  const sums = emptyTally();
  for (const day of days) addTo(sums, day);
  const total = Object.assign(sums, extendHistory(noHistory(), days));
  return { strategyId: walk.strategy.id, stage: walk.stage, days, total };
}
