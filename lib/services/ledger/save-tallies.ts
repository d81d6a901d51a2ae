import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/entries';
import { pageOfEntries } from '../../db/entry-pages';
import { dayTalliesAt, dayTalliesOf, saveDayTallies, saveRecordTallies, type RecordTallyRow } from '../../db/tallies';
import { extendHistory, noHistory, type RecordTally } from '../../domain/history';
import { addTo, emptyTally, type DayTally, type Tally, type TallySheet } from '../../domain/tally';

/** A record as stored, and what a transaction has done to it. */
export interface PendingRecord extends RecordId {
  stored: RecordTally | undefined;
  change: TallySheet;
  latestAdded: number;
  hasReversals: boolean;
}

export function totalOf(stored: Tally | undefined, change: Tally | undefined): Tally {
  const sum = emptyTally();
  for (const part of [stored, change]) if (part) addTo(sum, part);
  return sum;
}

/** Today's trades carry the history on. Only a change to an earlier day has it read back from the start. */
async function historyAfter(
  db: Queries,
  record: PendingRecord,
  changed: readonly DayTally[],
): Promise<Pick<RecordTally, 'history' | 'earlier'>> {
  const { stored } = record;
  const days = changed.filter(({ trades }) => trades > 0);
  if (!stored) return extendHistory(noHistory(), days);
  const gap = (changed[0]?.day ?? 0) - stored.history.lastDay;
  if (gap >= 0 && days.length > 0) return extendHistory(gap > 0 ? stored.history : stored.earlier, days);
  return extendHistory(noHistory(), await dayTalliesOf(db, record, { withMarks: true }));
}

async function lastClosedAt(db: Queries, record: PendingRecord): Promise<number> {
  if (!record.hasReversals) return Math.max(record.stored?.lastClosedAt ?? 0, record.latestAdded);
  const [latest] = await pageOfEntries(db, record, { show: 'current', order: 'newest', limit: 1 });
  return latest?.closedAt ?? 0;
}

/** Adds each record's changes to what is stored. Its sheet is used up. */
export async function saveTallies(db: Queries, records: readonly PendingRecord[]): Promise<void> {
  const sheets = new Map(records.map(({ strategyId, stage, change }) => [`${strategyId} ${stage}`, change]));
  const mayBeStored = records.flatMap(({ strategyId, stage, stored, change }) =>
    stored
      ? [...change.days.keys()]
          .filter((day) => day <= stored.history.lastDay)
          .map((day) => ({ strategyId, stage, day }))
      : [],
  );
  for (const [{ strategyId, stage }, stored] of await dayTalliesAt(db, mayBeStored)) {
    const changed = sheets.get(`${strategyId} ${stage}`)?.days.get(stored.day) as DayTally;
    addTo(changed, stored);
    changed.marks = stored.marks.concat(changed.marks);
  }
  const settled = records.map((record) => ({ ...record, days: record.change.settledDays() }));
  await saveDayTallies(db, settled);

  const totals: RecordTallyRow[] = [];
  for (const record of settled) {
    const { strategyId, stage, stored, change, days } = record;
    const history = await historyAfter(db, record, days);
    totals.push({
      strategyId,
      stage,
      ...totalOf(stored, change.total),
      ...history,
      lastClosedAt: await lastClosedAt(db, record),
    });
    change.days.clear();
  }
  await saveRecordTallies(db, totals);
}
