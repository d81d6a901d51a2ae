import { perDatabase } from '../db/database';
import { importFile } from './import/import-file';
import { undoImport } from './import/undo-import';

/** Work that can keep a thread busy for many seconds. Arguments and results must survive being sent to another. */
const JOBS = { importFile, undoImport };

export type JobName = keyof typeof JOBS;
type JobRunner = (name: JobName, args: unknown[]) => Promise<unknown>;

export const runJobHere: JobRunner = (name, args) => (JOBS[name] as (...args: unknown[]) => Promise<unknown>)(...args);

/** The server swaps this for a runner that keeps its own thread free for requests. */
export const jobRunner = perDatabase('job-runner', () => ({ run: runJobHere }));

/** A last argument that is a function receives the job's progress. */
export function runJob<Name extends JobName>(
  name: Name,
  ...args: Parameters<(typeof JOBS)[Name]>
): ReturnType<(typeof JOBS)[Name]> {
  return jobRunner().run(name, args) as ReturnType<(typeof JOBS)[Name]>;
}
