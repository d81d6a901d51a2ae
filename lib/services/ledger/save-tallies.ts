import type { Queries, Write } from '../../db/database';
import type { RecordId } from '../../db/entries';
import { pageOfEntries } from '../../db/entry-pages';
import { dayTalliesAt, dayTalliesOf, saveDayTallies, saveRecordTallies, type RecordTallyRow } from '../../db/tallies';
import { calendarOf } from '../../domain/calendar';
import { extendHistory, noHistory, type RecordTally } from '../../domain/history';
import { addTo, emptyTally, type DayTally, type Tally } from '../../domain/tally';
import type { TallyJournal } from '../../domain/tally-journal';

/** A record as stored, and what a transaction has done to it. */
export interface PendingRecord extends RecordId {
  stored: RecordTally | undefined;
  change: TallyJournal;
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

/** Adds each record's changes to what is stored. */
export async function saveTallies({ db, desk }: Write, records: readonly PendingRecord[]): Promise<void> {
  const changed = records.map((record) => ({ record, sheet: record.change.byDay(calendarOf(desk.timeZone)) }));
  const sheets = new Map(changed.map(({ record, sheet }) => [`${record.strategyId} ${record.stage}`, sheet]));
  const mayBeStored = changed.flatMap(({ record: { strategyId, stage, stored }, sheet }) =>
    stored
      ? [...sheet.days.keys()].filter((day) => day <= stored.history.lastDay).map((day) => ({ strategyId, stage, day }))
      : [],
  );
  for (const [{ strategyId, stage }, stored] of await dayTalliesAt(db, mayBeStored)) {
    const day = sheets.get(`${strategyId} ${stage}`)?.days.get(stored.day) as DayTally;
    addTo(day, stored);
    day.marks = stored.marks.concat(day.marks);
  }
  const settled = changed.map(({ record, sheet }) => ({ ...record, days: sheet.settledDays() }));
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
  }
  await saveRecordTallies(db, totals);
}
