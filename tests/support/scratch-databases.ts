import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Dialect } from '../../lib/db/database';
import { scratchFolder } from './processes';
import { runSql } from './sql';

const CLUSTER_URL = process.env.TEST_CLUSTER_URL;

/** The engine under test. */
export const ENGINE: Dialect = CLUSTER_URL ? 'postgresql' : 'sqlite';

let folder: string | undefined;
const names: string[] = [];

/** Names a database that does not exist yet. It needs no test runner, so the benchmark can use it. */
export async function freshDatabaseUrl(engine: Dialect = ENGINE): Promise<string> {
  if (engine === 'sqlite') return `file:${scratchFile()}.db`;
  const name = randomUUID();
  names.push(name);
  return `${CLUSTER_URL}/${name}`;
}

/** Removes every database made so far. */
export async function dropDatabases(): Promise<void> {
  if (folder) rmSync(folder, { recursive: true, force: true });
  folder = undefined;
  for (const name of names.splice(0))
    await runSql(`${CLUSTER_URL}/postgres`, `DROP DATABASE IF EXISTS "${name}" (FORCE)`);
}

/** A path in a folder that `dropDatabases` removes. */
export function scratchFile(): string {
  return join((folder ??= scratchFolder()), randomUUID());
}
