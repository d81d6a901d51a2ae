import type { AlertList, AlertQuery, AlertView } from '../../contracts/alerts';
import { database, type Queries } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import type { AlertType } from '../../domain/alerts/alert-types';
import { DeskError } from '../../domain/errors';
import { authorise, can, type Actor } from '../../domain/permissions';
import { timeToIso } from '../../domain/time/calendar';
import { writeAs } from '../access/write-as';

type AlertRow = Awaited<ReturnType<Queries['alert']['findFirstOrThrow']>>;
type Subject = NonNullable<AlertView['strategy']>;

const OPEN = { acknowledgedAt: null };
/** Only a head answers for a strategy that is gone. */
const GONE = { id: 0, ownerId: null };

async function subjectsOf(db: Queries, alerts: Pick<AlertRow, 'strategyId'>[]): Promise<Map<number | null, Subject>> {
  const strategies = await strategiesById(db, [...new Set(alerts.flatMap(({ strategyId }) => strategyId ?? []))]);
  return new Map(
    strategies.filter(({ removed }) => !removed).map(({ id, name, ownerId }) => [id, { id, name, ownerId }]),
  );
}

function toAlertView(row: AlertRow, strategy: Subject | undefined): AlertView {
  const { id, uid, text, acknowledgedBy: by } = row;
  return {
    id,
    uid,
    type: row.type as AlertType,
    text,
    data: JSON.parse(row.data) as AlertView['data'],
    strategy: strategy ?? null,
    at: timeToIso(Number(row.at)),
    acknowledged: by === null ? null : { by, at: timeToIso(Number(row.acknowledgedAt)) },
  };
}

function acknowledgedBy({ name }: Actor): { acknowledgedBy: string; acknowledgedAt: number } {
  return { acknowledgedBy: name, acknowledgedAt: Date.now() };
}

export async function listAlerts({ show, limit, offset }: AlertQuery): Promise<AlertList> {
  const db = database().read;
  const where = show === 'open' ? OPEN : {};
  const rows = await db.alert.findMany({ where, orderBy: { id: 'desc' }, skip: offset, take: limit });
  const subjects = await subjectsOf(db, rows);
  const open = await db.alert.count({ where: OPEN });
  const alerts = rows.map((row) => toAlertView(row, subjects.get(row.strategyId)));
  return { alerts, total: show === 'open' ? open : await db.alert.count(), open };
}

export function acknowledge(actor: Actor, id: number): Promise<AlertView> {
  authorise(actor, 'describeStrategy');
  return writeAs(actor, async ({ db }) => {
    const row = await db.alert.findUnique({ where: { id } });
    if (!row) throw new DeskError('not_found', `There is no alert ${id}.`);
    const subject = (await subjectsOf(db, [row])).get(row.strategyId);
    if (!can(actor, 'describeStrategy', subject ?? GONE))
      throw new DeskError('forbidden', "Only a desk head or the strategy's owner can acknowledge its alerts.");
    const isOpen = row.acknowledgedAt === null;
    return toAlertView(isOpen ? await db.alert.update({ where: { id }, data: acknowledgedBy(actor) }) : row, subject);
  });
}

/** Those that are the actor's to acknowledge. */
export function acknowledgeAll(actor: Actor, through: number | undefined): Promise<{ acknowledged: number }> {
  authorise(actor, 'describeStrategy');
  return writeAs(actor, async ({ db }) => {
    const open = { ...OPEN, id: { lte: through } };
    const theirs = async (): Promise<number[]> => {
      const concerned = await db.alert.groupBy({ by: ['strategyId'], where: open });
      const subjects = await subjectsOf(db, concerned);
      return [...subjects.values()].filter((subject) => can(actor, 'describeStrategy', subject)).map(({ id }) => id);
    };
    const where = can(actor, 'describeStrategy', GONE) ? open : { ...open, strategyId: { in: await theirs() } };
    return { acknowledged: (await db.alert.updateMany({ where, data: acknowledgedBy(actor) })).count };
  });
}
