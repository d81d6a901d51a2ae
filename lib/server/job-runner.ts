import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { database } from '../db/database';
import { PACKAGE_ROOT } from '../db/connection/package-root';
import { DeskError } from '../domain/errors';
import { getDesk } from '../services/desk/desk';
import { entriesIn } from '../services/import/import-history';
import { jobRunner, runJobHere, type Job, type OnProgress } from '../services/jobs/jobs';
import type { JobMessage, JobRequest } from './job-worker';

/** Below these, starting a thread takes longer than the job. */
const SMALL = { bytes: 200_000, entries: 5000 };

/** A job that needs more is refused. A large nursery lets each batch die young. */
const resourceLimits = { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 96 };

async function isSmall(job: Job): Promise<boolean> {
  if (job.name === 'undo') return (await entriesIn(job.id)) < SMALL.entries;
  return (statSync(job.path, { throwIfNoEntry: false })?.size ?? 0) < SMALL.bytes;
}

function explain(error: NodeJS.ErrnoException): Error {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') return error;
  const message = 'file: needs more memory than an import may have. Nothing was stored; split it into smaller files.';
  return new DeskError('too_large', message, { field: 'file' });
}

async function runInWorker(job: Job, onProgress: OnProgress | undefined): Promise<unknown> {
  // Fails while the database is away, where the worker would create an empty one.
  await getDesk();
  const workerData: JobRequest = { databaseUrl: database().url, job };
  return new Promise((resolve, reject) => {
    new Worker(join(PACKAGE_ROOT, 'dist', 'job-worker.js'), { workerData, resourceLimits })
      .on('message', (message: JobMessage) => {
        if ('progress' in message) onProgress?.(message.progress);
        else if ('result' in message) resolve(message.result);
        else reject(new DeskError(message.refusal.code, message.refusal.message, message.refusal));
      })
      .on('error', (error) => reject(explain(error)))
      .on('exit', (code) => reject(new Error(`The ${job.name} thread stopped with code ${code}`)));
  });
}

/** Gives long jobs a thread and a connection of their own, one job at a time so that memory stays bounded. */
export function runJobsInWorkers(): void {
  let lastJob: Promise<unknown> = Promise.resolve();
  jobRunner().run = async (job, onProgress) => {
    if (await isSmall(job)) return runJobHere(job, onProgress);
    const finished = lastJob.then(() => runInWorker(job, onProgress));
    lastJob = finished.catch(() => undefined);
    return finished;
  };
}
