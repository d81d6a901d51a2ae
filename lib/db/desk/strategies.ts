import { nameKey, type Strategy } from '../../domain/ledger/strategy';
import type { Queries, Write } from '../database';
import { insertRows, quoted, rowsOf, select, selectMatching, updateMatching } from '../sql';

export interface StrategyRow extends Strategy {
  nameKey: string;
  /** The owner's name. */
  owner: string | null;
  archived: boolean;
  /** JSON, read by `tenuresOf`. */
  pastOwners: string | null;
  /** Absent unless it was read from the database. */
  familyId?: number | null;
  /** When it last stopped being active. Null while it is active. */
  stoppedAt: bigint | null;
  version: number;
  /** Only the functions that say so return a strategy that has been deleted, merged or undone. */
  removed: boolean;
}

const COLUMNS = [
  'id',
  'name',
  'nameKey',
  'ownerId',
  'currency',
  'pinnedBreakEven',
  'scratchBand',
  'worstDay',
  'drawdownLimit',
  'status',
  'archived',
  'pastOwners',
  'familyId',
  'version',
  'removed',
];
const OWNER = 'SELECT u."name" FROM "User" u WHERE u."id" = t."ownerId"';
const STOPPED_AT = `SELECT d."at" FROM "Decision" d
  WHERE t."status" <> 'active' AND d."strategyId" = t."id" AND d."from" = 'active' AND d."to" <> 'active'
  ORDER BY d."id" DESC LIMIT 1`;
const STRATEGY = `${quoted(COLUMNS, 't')}, (${OWNER}) AS "owner", (${STOPPED_AT}) AS "stoppedAt"`;

export function strategyKeys(ids: readonly number[]): Parameters<typeof selectMatching>[1] {
  return { table: 'Strategy', columns: ['id'], values: ids.map((id) => [id]) };
}

export async function strategyById(db: Queries, id: number): Promise<StrategyRow | undefined> {
  return (
    await select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."id" = ? AND NOT t."removed"`, id)
  )[0];
}

/** By `nameKey`. Names that no strategy has are left out. */
export async function strategiesByName(db: Queries, names: Iterable<string>): Promise<Map<string, StrategyRow>> {
  const values = [...new Set([...names].map(nameKey))].map((key) => [key]);
  const rows = await selectMatching<StrategyRow>(db, { table: 'Strategy', columns: ['nameKey'], values }, STRATEGY);
  return new Map(rows.map((row) => [row.nameKey, row]));
}

/** Removed ones included. */
export function strategiesById(db: Queries, ids: readonly number[]): Promise<StrategyRow[]> {
  return selectMatching(db, strategyKeys(ids), STRATEGY);
}

/** Stores them with default settings, and gives the id of the first. The others have the ids that follow it. */
export async function insertStrategies(
  { db, desk }: Write,
  strategies: readonly StrategyRow[],
  importId: number | null,
): Promise<number | undefined> {
  const rows = strategies.map((strategy) => ({ ...strategy, version: desk.version, importId }));
  await insertRows(db, rowsOf('Strategy', ['name', 'nameKey', 'ownerId', 'currency', 'version', 'importId'], rows));
  const stored = await strategiesByName(
    db,
    strategies.map(({ name }) => name),
  );
  const ids = strategies.map(({ nameKey }) => stored.get(nameKey)?.id);
  if (ids.some((id, index) => id !== (ids[0] as number) + index))
    throw new Error('New strategies were not numbered in order');
  return ids[0];
}

/** Removed ones included. */
export function strategiesChangedSince(db: Queries, since: number): Promise<StrategyRow[]> {
  return select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."version" > ?`, since);
}

/** The next strategies in the order in which they were last changed, removed ones included. */
export function strategiesChangedAfter(
  db: Queries,
  { version, id }: Pick<StrategyRow, 'version' | 'id'>,
  limit: number,
): Promise<StrategyRow[]> {
  // SQLite plans a statement again each time that its limit is given as a parameter.
  const sql = `SELECT ${STRATEGY} FROM "Strategy" t WHERE (t."version", t."id") > (?, ?) ORDER BY t."version", t."id" LIMIT ${limit}`;
  return select<StrategyRow>(db, sql, version, id);
}

export function allStrategies(db: Queries): Promise<StrategyRow[]> {
  return select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE NOT t."removed"`);
}

export function variantsOf(db: Queries, familyId: number): Promise<StrategyRow[]> {
  const sql = `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."familyId" = ? AND NOT t."removed"`;
  return select<StrategyRow>(db, sql, familyId);
}

/** Tells every process's leaderboard to read these strategies again. */
export function markChanged({ db, desk }: Write, strategyIds: readonly number[]): Promise<void> {
  return updateMatching(db, strategyKeys(strategyIds), 'UPDATE "Strategy" SET "version" = ?', desk.version);
}
