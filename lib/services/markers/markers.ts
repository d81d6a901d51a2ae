import type { MarkerView, NewMarker } from '../../contracts/markers';
import { database, type Queries } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { insertSettingChanges } from '../../db/desk/setting-rows';
import { DeskError, invalid } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { calendarOf, dayToIso, isoToDay } from '../../domain/time/calendar';
import { formatDate } from '../../domain/wording/format-time';
import { signedBy, toSignature } from '../access/authorship';
import { writeAs } from '../access/write-as';
import { requireStrategy } from '../strategies/strategy-view';

const MOST_MARKERS = 50;
/** Someone who sets a marker later than this has seen how the new rules did. */
const DAYS_OF_GRACE = 7;

type MarkerRow = Awaited<ReturnType<Queries['marker']['create']>>;

function toMarkerView(row: MarkerRow, timeZone: string): MarkerView {
  const daysLate = Math.max(0, calendarOf(timeZone).dayOf(Number(row.at)) - row.day);
  const { id, reason } = row;
  return { id, date: dayToIso(row.day), reason, ...toSignature(row), daysLate, hindsight: daysLate > DAYS_OF_GRACE };
}

export async function listMarkers(strategyId: number): Promise<MarkerView[]> {
  const db = database().read;
  await requireStrategy(db, strategyId);
  const { timeZone } = await readDesk(db);
  const rows = await db.marker.findMany({ where: { strategyId }, orderBy: { day: 'asc' } });
  return rows.map((row) => toMarkerView(row, timeZone));
}

/** It changes no figure: the whole record stays what is ranked. */
export async function addMarker(actor: Actor, strategyId: number, { date, reason }: NewMarker): Promise<MarkerView> {
  authorise(actor, 'describeStrategy');
  return writeAs(actor, async ({ db, desk }) => {
    authorise(actor, 'describeStrategy', await requireStrategy(db, strategyId));
    const [day, signed] = [isoToDay(date), signedBy(actor)];
    if (day < 0) throw invalid('date', 'must be in 1970 or later');
    if (day > calendarOf(desk.timeZone).dayOf(signed.at)) throw invalid('date', `${formatDate(date)} is in the future`);
    const others = await db.marker.findMany({ where: { strategyId }, select: { day: true } });
    if (others.some((other) => other.day === day))
      throw new DeskError('conflict', `date: there is already a marker on ${formatDate(date)}`, { field: 'date' });
    if (others.length >= MOST_MARKERS)
      throw new DeskError('conflict', `A strategy can have at most ${MOST_MARKERS} markers. Remove one first.`);

    await insertSettingChanges(db, [{ ...signed, strategyId, setting: 'marker', to: date, reason }]);
    return toMarkerView(await db.marker.create({ data: { ...signed, strategyId, day, reason } }), desk.timeZone);
  });
}

export async function removeMarker(
  actor: Actor,
  strategyId: number,
  id: number,
  reason?: string,
): Promise<{ ok: true }> {
  authorise(actor, 'describeStrategy');
  return writeAs(actor, async ({ db }) => {
    authorise(actor, 'describeStrategy', await requireStrategy(db, strategyId));
    const marker = await db.marker.findFirst({ where: { id, strategyId } });
    if (!marker) throw new DeskError('not_found', `This strategy has no marker ${id}.`);
    await db.marker.delete({ where: { id } });
    const from = dayToIso(marker.day);
    await insertSettingChanges(db, [{ ...signedBy(actor), strategyId, setting: 'marker', from, reason }]);
    return { ok: true };
  });
}
