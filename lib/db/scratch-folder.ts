import { rmSync } from 'node:fs';
import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { DAY_MS } from '../domain/time/calendar';

// Backups, restores and uploads pass through folders that hold a copy of the desk's data, so none may be left behind.
// A folder is named after the machine and the process that made it, by which a later one can tell that it is abandoned.

const NAME = /^\.edgebook-scratch-(?<machine>.*)-(?<pid>\d+)-\w{6}$/;
const MACHINE = encodeURIComponent(hostname());
const WHOLE = { recursive: true, force: true };

export interface ScratchFolder {
  path: string;
  remove: () => Promise<void>;
  removeSync: () => void;
}

const inUse = new Set<ScratchFolder>();

function removeAll(): void {
  for (const folder of inUse) folder.removeSync();
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

async function removeIfAbandoned(parent: string, name: string): Promise<void> {
  const maker = NAME.exec(name)?.groups;
  if (!maker) return;
  const path = join(parent, name);
  const { uid, mtimeMs } = await lstat(path);
  if (process.getuid && uid !== process.getuid()) return;
  // Only its age tells of a folder from another machine, or one whose process id has been given out again.
  const isOld = Date.now() - mtimeMs > DAY_MS;
  if (isOld || (maker.machine === MACHINE && hasEnded(Number(maker.pid)))) await rm(path, WHOLE);
}

/** Removes what was left by a process that was killed outright. Failing to do so is no reason to stop other work. */
export async function removeAbandonedFolders(parent: string): Promise<void> {
  const names = await readdir(parent).catch(() => []);
  await Promise.allSettled(names.map((name) => removeIfAbandoned(parent, name)));
}

/** A private folder, which goes when the process exits if it has not been removed by then. */
export async function makeScratchFolder(parent: string): Promise<ScratchFolder> {
  await removeAbandonedFolders(parent);
  const path = await mkdtemp(join(parent, `.edgebook-scratch-${MACHINE}-${process.pid}-`));
  const folder: ScratchFolder = {
    path,
    remove: async () => {
      await rm(path, WHOLE);
      inUse.delete(folder);
    },
    removeSync: () => {
      rmSync(path, WHOLE);
      inUse.delete(folder);
    },
  };
  inUse.add(folder);
  process.off('exit', removeAll).on('exit', removeAll);
  return folder;
}
