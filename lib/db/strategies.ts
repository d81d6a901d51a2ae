import { nameKey, type Strategy } from '../domain/strategy';
import type { Queries, Write } from './database';
import { execute, quoted, select, selectMatching } from './sql';

export interface StrategyRow extends Strategy {
  nameKey: string;
  /** The owner's name. */
  owner: string | null;
  version: number;
}

const COLUMNS = [
  'id',
  'name',
  'nameKey',
  'ownerId',
  'currency',
  'breakEven',
  'scratchBand',
  'worstDay',
  'status',
  'version',
];
const STRATEGY = `${quoted(COLUMNS, 't')}, (SELECT u."name" FROM "User" u WHERE u."id" = t."ownerId") AS "owner"`;

export async function strategyById(db: Queries, id: number): Promise<StrategyRow | undefined> {
  return (await select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."id" = ?`, id))[0];
}

/** By `nameKey`. Names that no strategy has are left out. */
export async function strategiesByName(db: Queries, names: Iterable<string>): Promise<Map<string, StrategyRow>> {
  const values = [...new Set([...names].map(nameKey))].map((key) => [key]);
  const rows = await selectMatching<StrategyRow>(db, { table: 'Strategy', columns: ['nameKey'], values }, STRATEGY);
  return new Map(rows.map((row) => [row.nameKey, row]));
}

export function strategiesChangedSince(db: Queries, version: number): Promise<StrategyRow[]> {
  return select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."version" > ?`, version);
}

export function allStrategies(db: Queries): Promise<StrategyRow[]> {
  return strategiesChangedSince(db, -1);
}

/** Tells every process's leaderboard to read these strategies again. */
export async function markChanged({ db, desk }: Write, strategyIds: readonly number[]): Promise<void> {
  if (strategyIds.length === 0) return;
  await execute(db, `UPDATE "Strategy" SET "version" = ? WHERE "id" IN (${strategyIds.join(', ')})`, desk.version);
}
