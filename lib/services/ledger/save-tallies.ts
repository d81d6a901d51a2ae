import type { Queries, Write } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { scanEntries } from '../../db/ledger/entry-pages';
import {
  dayTalliesAt,
  dayTalliesOf,
  saveDayTallies,
  saveRecordTallies,
  type RecordTallyRow,
} from '../../db/tallies/tallies';
import { calendarOf, DAY_MS, type Calendar, type Day } from '../../domain/time/calendar';
import { extendHistory, noHistory, type RecordTally } from '../../domain/tallies/history';
import { joined } from '../../domain/tallies/swing';
import { addTo, emptyTally, TallySheet, type DayTally, type Tally } from '../../domain/tallies/tally';
import type { TallyJournal } from '../../domain/tallies/tally-journal';

/** A record as stored, and what a transaction has done to it. */
export interface PendingRecord extends RecordId {
  stored: RecordTally | undefined;
  change: TallyJournal;
  earliestClose: number;
  /** A trade was taken out or replaced, and not merely added. */
  isAmended: boolean;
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

/** Counts these days' trades again from the ledger, for what depends on their order. The days are oldest first. */
async function retrace(db: Queries, record: RecordId, days: readonly DayTally[], calendar: Calendar): Promise<void> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return;
  // A day wider on each side than any time zone needs.
  const span = { from: (first.day - 1) * DAY_MS, until: (last.day + 2) * DAY_MS };
  const sheet = new TallySheet(calendar);
  for await (const page of scanEntries(db, record, { span })) for (const trade of page) sheet.countTrade(trade, 1);
  for (const day of days) {
    const { high, low, fall, lastClosedAt } = sheet.days.get(day.day) ?? day;
    Object.assign(day, { high, low, fall, lastClosedAt });
  }
}

/** Right in its swing only if the change came after everything stored. */
function addStored(change: DayTally, stored: DayTally): void {
  Object.assign(change, joined(stored, stored.netPnl, change));
  change.lastClosedAt = Math.max(change.lastClosedAt, stored.lastClosedAt);
  change.marks = stored.marks.concat(change.marks);
  addTo(change, stored);
}

/** Adds each record's changes to what is stored. The ledger's own rows must have been saved already. */
export async function saveTallies({ db, desk }: Write, records: readonly PendingRecord[]): Promise<void> {
  const calendar = calendarOf(desk.timeZone);
  const changed = records.map((record) => ({
    record,
    sheet: record.change.byDay(calendar),
    backdated: new Set<Day>(),
  }));
  const byRecord = new Map(changed.map((each) => [`${each.record.strategyId} ${each.record.stage}`, each]));
  const mayBeStored = changed.flatMap(({ record: { strategyId, stage, stored }, sheet }) =>
    stored
      ? [...sheet.days.keys()].filter((day) => day <= stored.history.lastDay).map((day) => ({ strategyId, stage, day }))
      : [],
  );
  for (const [{ strategyId, stage }, stored] of await dayTalliesAt(db, mayBeStored)) {
    const { record, sheet, backdated } = byRecord.get(`${strategyId} ${stage}`) as (typeof changed)[number];
    addStored(sheet.days.get(stored.day) as DayTally, stored);
    if (record.earliestClose < stored.lastClosedAt) backdated.add(stored.day);
  }

  const settled = [];
  for (const { record, sheet, backdated } of changed) {
    const days = sheet.settledDays();
    const outOfOrder = days.filter(({ day, trades }) => trades > 0 && (record.isAmended || backdated.has(day)));
    await retrace(db, record, outOfOrder, calendar);
    settled.push({ ...record, days });
  }
  await saveDayTallies(db, settled);

  const totals: RecordTallyRow[] = [];
  for (const record of settled) {
    const { strategyId, stage, stored, change, days } = record;
    totals.push({ strategyId, stage, ...totalOf(stored, change.total), ...(await historyAfter(db, record, days)) });
  }
  await saveRecordTallies(db, totals);
}
