import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { database } from '../db/database';
import { PACKAGE_ROOT } from '../db/package-root';
import { DeskError } from '../domain/errors';
import { getDesk } from '../services/desk';
import { jobRunner, runJobHere, type JobName } from '../services/jobs';
import type { JobMessage, JobRequest } from './job-worker';

/** Below this, starting a thread takes longer than the import. */
const SMALL_FILE_BYTES = 200_000;

/** Under a 2 GB limit V8 lets garbage double the heap, not quadruple it. A large nursery lets each batch die young. */
const resourceLimits = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 96 };

function explain(error: NodeJS.ErrnoException): Error {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  return new DeskError(
    'too_large',
    'file: needs more memory than an import may have. Nothing was stored; split it into smaller files.',
    { field: 'file' },
  );
}

async function runInWorker(name: JobName, args: unknown[]): Promise<unknown> {
  // Fails while the database is away, where the worker would create an empty one.
  await getDesk();
  const onProgress = args.find((arg) => typeof arg === 'function');
  const workerData: JobRequest = {
    databaseUrl: database().url,
    name,
    args: args.filter((arg) => arg !== onProgress || arg === undefined),
  };
  return new Promise((resolve, reject) => {
    new Worker(join(PACKAGE_ROOT, 'dist', 'job-worker.js'), { workerData, resourceLimits })
      .on('message', (message: JobMessage) => {
        if ('progress' in message) onProgress?.(message.progress);
        else if ('result' in message) resolve(message.result);
        else reject(new DeskError(message.refusal.code, message.refusal.message, message.refusal));
      })
      .on('error', (error) => reject(explain(error)))
      .on('exit', (code) => reject(new Error(`The ${name} thread stopped with code ${code}`)));
  });
}

/** Gives long jobs a thread and a connection of their own, one job at a time so that memory stays bounded. */
export function runJobsInWorkers(): void {
  let lastJob: Promise<unknown> = Promise.resolve();
  jobRunner().run = (name, args) => {
    const isSmall =
      name === 'importFile' && (statSync(String(args[1]), { throwIfNoEntry: false })?.size ?? 0) < SMALL_FILE_BYTES;
    if (isSmall) return runJobHere(name, args);
    const job = lastJob.then(() => runInWorker(name, args));
    lastJob = job.catch(() => undefined);
    return job;
  };
}
