import type { ImportQuery, ImportReport } from '../../contracts/imports';
import { authorise, type Actor } from '../../domain/permissions';
import { runJob, type JobControl } from '../jobs/job';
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
  // Only a preview is given up. Someone who asked for an import and then closed the page still expects it.
  const run = (path: string, { onProgress, isCancelled }: JobControl): Promise<ImportReport> =>
    runJob(importJob, { actor, path, options }, options.dryRun ? { onProgress, isCancelled } : { onProgress });
  const fromKept =
    (file: KeptUpload): StartImport =>
    async (control) => {
      const report = await file.use((path) => run(path, control));
      if (!options.dryRun) await file.drop();
      return report;
    };

  if (upload !== undefined) return fromKept(keptUpload(actor, upload));
  const received = await receive(bytes);
  if (keepAs !== undefined) return fromKept(await keepUpload(actor, keepAs, received));
  return (control) => run(received.path, control).finally(received.discard);
}
