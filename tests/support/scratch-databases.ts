import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './processes';

let folder: string | undefined;

/** A new, empty database. Only this file knows the engine, and it needs no test runner, so the benchmark can use it. */
export async function freshDatabaseUrl(): Promise<string> {
  folder ??= scratchFolder();
  return `file:${join(folder, `${randomUUID()}.db`)}`;
}

/** Removes every database made so far. */
export async function dropDatabases(): Promise<void> {
  if (folder) rmSync(folder, { recursive: true, force: true });
  folder = undefined;
}
