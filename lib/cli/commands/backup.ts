import { backUp, restore, type BackupContents } from '../../db/backup/backup';
import { plural } from '../../domain/wording/format';
import { interruptible } from '../interruptible';
import { print } from '../output';
import { readSettings } from '../settings';

function describe({ strategies, entries, people }: BackupContents): string {
  return `${plural(strategies, 'strategy', 'strategies')}, ${plural(entries, 'ledger entry', 'ledger entries')} and ${plural(people, 'person', 'people')}`;
}

export async function backupCommand(file: string): Promise<void> {
  const contents = await interruptible(() => backUp(readSettings().DATABASE_URL, file));
  print(`Backed up ${describe(contents)} to ${file}.`);
}

export async function restoreCommand(file: string): Promise<void> {
  const contents = await interruptible(() => restore(readSettings().DATABASE_URL, file));
  // Opening the desk rebuilds the tallies of an older backup. It is loaded only now, so that a backup does not pay for it.
  const { withDesk } = await import('../with-desk');
  await withDesk(async () =>
    print(`Restored ${describe(contents)}. Passwords and tokens work as before; browsers sign in again.`),
  );
}
