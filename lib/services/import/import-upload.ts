import type { ImportQuery, ImportReport } from '../../contracts/imports';
import { DeskError } from '../../domain/errors';
import { authorise, type Actor } from '../../domain/permissions';
import { runJob, type JobControl } from '../jobs/job';
import { earlierAnswer } from '../repeats/earlier-answer';
import { importJob } from './import-file';
import { keepUpload, keptUpload, type KeptUpload } from './kept-uploads';
import { receive } from './upload';

export { MAX_FILE_BYTES } from '../../importers/limits';

export type StartImport = (control: JobControl) => Promise<ImportReport>;

/** Takes in the file, unless it is one kept from an earlier request. The caller must then start the import. */
export async function receiveImport(
  actor: Actor,
  bytes: AsyncIterable<Uint8Array>,
  { keepAs, upload, ...options }: ImportQuery,
): Promise<StartImport> {
  authorise(actor, 'writeTrades');
  // A preview stores nothing, so it has no use for a key.
  const sender = options.dryRun ? { ...actor, keyed: undefined } : actor;
  // Only a preview is given up. Someone who asked for an import and then closed the page still expects it.
  const run = (path: string, { onProgress, isCancelled }: JobControl): Promise<ImportReport> =>
    runJob(importJob, { actor: sender, path, options }, options.dryRun ? { onProgress, isCancelled } : { onProgress });
  const fromKept =
    (file: KeptUpload): StartImport =>
    async (control) => {
      const report = await file.use((path) => run(path, control));
      if (!options.dryRun) await file.drop();
      return report;
    };

  if (upload !== undefined) {
    const file = keptUpload(actor, upload);
    if (file) return fromKept(file);
    // Importing a kept file drops it, so a repeat finds it gone.
    const earlier = await earlierAnswer<ImportReport>(sender);
    if (earlier) return () => Promise.resolve(earlier);
    throw new DeskError('not_found', 'upload: is no longer kept. Send the file again.', { field: 'upload' });
  }
  const received = await receive(bytes);
  if (keepAs !== undefined) return fromKept(await keepUpload(actor, keepAs, received));
  return (control) => run(received.path, control).finally(received.discard);
}
