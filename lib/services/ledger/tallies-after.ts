import type { Queries } from '../../db/database';
import { scanEntries } from '../../db/ledger/entry-pages';
import { dayTalliesAt, dayTalliesOf, type RecordTallies } from '../../db/tallies/tallies';
import { byClose, recordKey } from '../../domain/ledger/trade';
import { extendHistory, noHistory, type RecordTally } from '../../domain/tallies/history';
import { copyOfTally, type DayTally } from '../../domain/tallies/tally';
import { TallySheet } from '../../domain/tallies/tally-sheet';
import { DAY_MS, type Calendar } from '../../domain/time/calendar';
import type { Posted, RecordChange } from './ledger';

/** One change for each record, with its added trades in close order. */
function combined(posted: readonly Posted[]): RecordChange[] {
  const byRecord = new Map<string, RecordChange>();
  for (const later of posted.flatMap(({ records }) => records)) {
    const earlier = byRecord.get(recordKey(later));
    const join = <T>(
      x: Record<'added' | 'removed', T[]> | undefined,
      y: Record<'added' | 'removed', T[]>,
    ): typeof y => ({
      added: (x?.added ?? []).concat(y.added),
      removed: (x?.removed ?? []).concat(y.removed),
    });
    const [trades, positions] = [join(earlier?.trades, later.trades), join(earlier?.positions, later.positions)];
    byRecord.set(recordKey(later), { ...later, trades, positions });
  }
  for (const { trades } of byRecord.values()) trades.added.sort(byClose);
  return [...byRecord.values()];
}

/** The stored tallies of the days that the changes touch, by `recordKey`. */
async function storedDays(
  db: Queries,
  calendar: Calendar,
  changes: readonly RecordChange[],
): Promise<Map<string, DayTally[]>> {
  const wanted = changes.flatMap(({ strategyId, stage, stored, trades, positions }) => {
    if (!stored) return [];
    const touched = [...trades.added, ...trades.removed, ...positions.added, ...positions.removed];
    const days = new Set(touched.map(({ closedAt }) => calendar.dayOf(closedAt)));
    return [...days].filter((day) => day <= stored.history.lastDay).map((day) => ({ strategyId, stage, day }));
  });
  const byRecord = new Map(changes.map((change) => [recordKey(change), [] as DayTally[]]));
  for (const [record, day] of await dayTalliesAt(db, wanted)) byRecord.get(recordKey(record))?.push(day);
  return byRecord;
}

/** Goes through these days' trades again, for what depends on their order. The days are oldest first. */
async function retrace(
  db: Queries,
  calendar: Calendar,
  change: RecordChange,
  days: readonly DayTally[],
): Promise<void> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return;
  // A day wider on each side than any time zone needs.
  const span = { from: (first.day - 1) * DAY_MS, until: (last.day + 2) * DAY_MS };
  const trades = [...change.trades.added];
  for await (const page of scanEntries(db, change, { span })) trades.push(...page);
  const removed = new Set(change.trades.removed.map(({ id }) => id));
  const sheet = new TallySheet(calendar);
  for (const trade of trades.sort(byClose)) if (!removed.has(trade.id)) sheet.countTrade(trade, 1);
  for (const day of days) {
    const { high, low, fall, lastClosedAt, lastOpenedAt } = sheet.days.get(day.day) ?? day;
    Object.assign(day, { high, low, fall, lastClosedAt, lastOpenedAt });
  }
}

async function daysAfter(
  db: Queries,
  calendar: Calendar,
  change: RecordChange,
  stored: DayTally[],
): Promise<DayTally[]> {
  const { trades, positions } = change;
  const isAmended = trades.removed.length > 0 || trades.added.some(({ id, tradeId }) => id !== tradeId);
  const earliest = trades.added[0]?.closedAt ?? Infinity;
  const backdated = new Set(stored.filter(({ lastClosedAt }) => earliest < lastClosedAt));

  const sheet = new TallySheet(calendar, stored);
  for (const trade of trades.removed) sheet.countTrade(trade, -1);
  for (const trade of trades.added) sheet.countTrade(trade, 1);
  for (const position of positions.removed) sheet.countPosition(position, -1);
  for (const position of positions.added) sheet.countPosition(position, 1);
  const days = sheet.settledDays();
  const outOfOrder = days.filter((day) => day.trades > 0 && (isAmended || backdated.has(day)));
  await retrace(db, calendar, change, outOfOrder);
  return days;
}

/** Today's trades carry the history on. Only a change to an earlier day has it replayed from the start. */
async function historyAfter(
  db: Queries,
  change: RecordChange,
  changed: readonly DayTally[],
): Promise<Pick<RecordTally, 'history' | 'earlier'>> {
  const { stored } = change;
  const kept = changed.filter(({ trades }) => trades > 0);
  if (!stored || change.after.trades === 0) return extendHistory(noHistory(), kept);
  const gap = (changed[0]?.day ?? 0) - stored.history.lastDay;
  if (gap >= 0 && kept.length > 0) return extendHistory(gap > 0 ? stored.history : stored.earlier, kept);
  const replaced = new Set(changed.map(({ day }) => day));
  const others = (await dayTalliesOf(db, change, { withMarks: true })).filter(({ day }) => !replaced.has(day));
  return extendHistory(
    noHistory(),
    [...others, ...kept].sort((x, y) => x.day - y.day),
  );
}

/** The tallies that change with what was posted. `db` must not have the postings yet. */
export async function talliesAfter(
  db: Queries,
  calendar: Calendar,
  posted: readonly Posted[],
): Promise<RecordTallies[]> {
  const changes = combined(posted);
  const stored = await storedDays(db, calendar, changes);
  const tallies: RecordTallies[] = [];
  for (const change of changes) {
    const days = await daysAfter(db, calendar, change, stored.get(recordKey(change)) ?? []);
    const total = Object.assign(copyOfTally(change.after), await historyAfter(db, change, days));
    tallies.push({ strategyId: change.strategyId, stage: change.stage, total, days });
  }
  return tallies;
}
