import type { Queries } from '../../db/database';
import type { RecordTallies } from '../../db/tallies/tallies';
import { calendarOf } from '../../domain/time/calendar';
import { extendHistory, noHistory, type RecordTally } from '../../domain/tallies/history';
import { TallySheet } from '../../domain/tallies/tally';
import { walkRecord, type Walk } from './walk';

interface Recount extends RecordTallies {
  total: RecordTally;
}

/** A record's tallies, from the ledger alone. */
export async function recount(db: Queries, walk: Walk, timeZone: string): Promise<Recount> {
  const sheet = new TallySheet(calendarOf(timeZone));
  for await (const steps of walkRecord(db, walk)) {
    for (const { trade, position } of steps) {
      sheet.countTrade(trade, 1);
      if (position) sheet.countPosition(position, 1);
    }
  }
  const days = sheet.settledDays();
  const total = { ...sheet.total, ...extendHistory(noHistory(), days) };
  return { strategyId: walk.strategy.id, stage: walk.stage, days, total };
}
