import { afterAll, afterEach, beforeEach } from 'vitest';
import { database, setDatabase } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';
import { dropDatabases, freshDatabaseUrl } from './scratch-databases';

export { freshDatabaseUrl };

// Vitest loads this module afresh for each test file, so each file removes its own databases.
afterAll(dropDatabases);

/** Swaps the open desk for an empty one. */
export async function startAfresh() {
  await database().close();
  setDatabase(await openDatabase(await freshDatabaseUrl()));
}

/** Gives each test an empty desk, which `database()` returns. */
export function useFreshDesk() {
  beforeEach(async () => setDatabase(await openDatabase(await freshDatabaseUrl())));
  afterEach(() => database().close());
}
