import { setDatabase, type Database } from '../../db/database';
import { readDeskInAnyFormat } from '../../db/desk/desk';
import { openDatabase } from '../../db/connection/open';
import { allStrategies } from '../../db/desk/strategies';
import { TALLY_FORMAT } from '../../domain/tallies/tally';
import { beginWatch } from '../alerts/lookout';
import { rebuildTallies, type OnRebuilt } from '../ledger/rebuild';

async function upgradeTallies(opened: Database, onProgress: OnRebuilt | undefined): Promise<void> {
  if ((await readDeskInAnyFormat(opened.read)).tallyFormat >= TALLY_FORMAT) return;
  await opened.write(
    async (write) => {
      const { db, desk } = write;
      // Asked again under the lock: another process may have just done it.
      if (desk.tallyFormat >= TALLY_FORMAT) return;
      await rebuildTallies(write, await allStrategies(db), onProgress);
      await db.desk.update({ where: { id: desk.id }, data: { tallyFormat: TALLY_FORMAT } });
    },
    { upgrading: true },
  );
  // The command that upgrades a desk may go on to write its first event, before any server has run.
  await beginWatch();
}

/** Makes this the process's desk, migrated, and with its tallies rebuilt from the ledger if their format is old. */
export async function openDesk(url: string, onProgress?: OnRebuilt): Promise<Database> {
  const opened = await openDatabase(url);
  setDatabase(opened);
  try {
    await upgradeTallies(opened, onProgress);
  } catch (error) {
    await opened.close();
    throw error;
  }
  return opened;
}
