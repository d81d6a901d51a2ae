import { nameKey, type Strategy } from '../../domain/ledger/strategy';
import type { Queries, Write } from '../database';
import { changeMatching, quoted, select, selectMatching } from '../sql';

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
  'pinnedBreakEven',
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

export function strategiesChangedSince(db: Queries, since: number): Promise<StrategyRow[]> {
  return select<StrategyRow>(db, `SELECT ${STRATEGY} FROM "Strategy" t WHERE t."version" > ?`, since);
}

export function allStrategies(db: Queries): Promise<StrategyRow[]> {
  return strategiesChangedSince(db, -1);
}

/** Tells every process's leaderboard to read these strategies again. */
export function markChanged({ db, desk }: Write, strategyIds: readonly number[]): Promise<void> {
  const keys = { table: 'Strategy', columns: ['id'], values: strategyIds.map((id) => [id]) };
  return changeMatching(db, keys, 'UPDATE "Strategy" SET "version" = ?', desk.version);
}
