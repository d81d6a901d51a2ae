import { openDatabase } from '../../lib/db/connection/open';

/** Holds the desk's lock on another connection until `work` ends. Work that needs the lock times the test out. */
export async function whileDeskIsLocked<T>(url: string, work: () => Promise<T>) {
  const other = await openDatabase(url);
  return other.write(work).finally(other.close);
}
