import { database, setDatabase } from '../../lib/db/database';
import { openDatabase } from '../../lib/db/connection/open';

/** Does the work as another process would: on its own connections, with its own caches and events. */
export async function inSecondProcess<T>(work: () => Promise<T>) {
  const first = database();
  const second = await openDatabase(first.url);
  setDatabase(second);
  try {
    return await work();
  } finally {
    setDatabase(first);
    await second.close();
  }
}
