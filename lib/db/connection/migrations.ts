import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DeskError } from '../../domain/errors';
import type { Dialect } from '../database';
import { PACKAGE_ROOT } from './package-root';

export interface Migration {
  name: string;
  sql: string;
}

export const CREATE_HISTORY = 'CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT NOT NULL PRIMARY KEY)';

export function shippedMigrations(target: Dialect | 'sqlite-sign-ins'): Migration[] {
  const folder = join(PACKAGE_ROOT, 'prisma', 'migrations', target);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

export function pendingMigrations(shipped: readonly Migration[], applied: readonly string[]): Migration[] {
  const unknown = applied.find((name) => !shipped.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    throw new DeskError(
      'conflict',
      `This database was last used by a newer version of Edgebook (migration ${unknown}). Upgrade Edgebook to open it; nothing was changed.`,
    );
  }
  return shipped.filter(({ name }) => !applied.includes(name));
}
