import { statSync } from 'node:fs';
import { DeskError } from '../../domain/errors';

/** Notices that a file is no longer the one that was opened. SQLite would go on acknowledging writes to it. */
export function watchPresence(path: string, name: string): { remember(): void; check(): void } {
  const fileId = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino;
  let openedId: number | undefined;
  return {
    remember: () => {
      openedId = fileId();
    },
    check: () => {
      if (fileId() === openedId) return;
      const message = `The ${name} has been moved, deleted or replaced. Put it back, or restart Edgebook.`;
      throw new DeskError('unavailable', message, { retryAfterSeconds: 5 });
    },
  };
}
