import type { ImportOptions, ImportProgress, ImportReport, PastImport } from '../../contracts/imports';
import { perDatabase } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import { importFile } from '../import/import-file';
import { undoImport } from '../import/undo-import';

/** Work that can keep a thread busy for many seconds. It is plain data, so that it can be sent to another. */
export type Job =
  | { name: 'import'; actor: Actor; path: string; options: ImportOptions }
  | { name: 'undo'; actor: Actor; id: number; reason: string | undefined };

interface Results {
  import: ImportReport;
  undo: PastImport;
}

export type OnProgress = (progress: ImportProgress) => void;

export function runJobHere(job: Job, onProgress?: OnProgress): Promise<unknown> {
  return job.name === 'import'
    ? importFile(job.actor, job.path, job.options, onProgress)
    : undoImport(job.actor, job.id, job.reason);
}

/** The server swaps this for a runner that keeps its own thread free for requests. */
export const jobRunner = perDatabase('job-runner', () => ({ run: runJobHere }));

export function runJob<J extends Job>(job: J, onProgress?: OnProgress): Promise<Results[J['name']]> {
  return jobRunner().run(job, onProgress) as Promise<Results[J['name']]>;
}
