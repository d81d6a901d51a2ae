import type { ImportOptions, ImportProgress, ImportReport } from '../../contracts/imports';
import { authorise, type Actor } from '../../domain/permissions';
import { runJob } from '../jobs/jobs';
import { receive } from './upload';

export { MAX_FILE_BYTES } from '../../importers/limits';

export type StartImport = (onProgress?: (progress: ImportProgress) => void) => Promise<ImportReport>;

/** The caller must then start the import, which is what removes the upload. */
export async function receiveImport(
  actor: Actor,
  bytes: AsyncIterable<Uint8Array>,
  options: ImportOptions,
): Promise<StartImport> {
  authorise(actor, 'writeTrades');
  const { path, discard } = await receive(bytes);
  return (onProgress) => runJob({ name: 'import', actor, path, options }, onProgress).finally(discard);
}
