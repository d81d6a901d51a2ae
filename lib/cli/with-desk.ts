import { setDatabase } from '../db/database';
import { openDatabase } from '../db/open';
import { readSettings } from './settings';

export async function withDesk<T>(work: () => Promise<T>, url: string = readSettings().DATABASE_URL): Promise<T> {
  const opened = await openDatabase(url);
  setDatabase(opened);
  try {
    return await work();
  } finally {
    await opened.close();
  }
}
