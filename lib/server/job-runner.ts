import { statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { database } from '../db/database';
import { PACKAGE_ROOT } from '../db/package-root';
import { DeskError } from '../domain/errors';
import { jobRunner, runJobHere, type JobName } from '../services/jobs';
import type { JobMessage, JobRequest } from './job-worker';

/** Below this, starting a thread takes longer than the import. */
const SMALL_FILE_BYTES = 200_000;

function runInWorker(name: JobName, args: unknown[]): Promise<unknown> {
  const onProgress = args.find((arg) => typeof arg === 'function');
  const workerData: JobRequest = {
    databaseUrl: database().url,
    name,
    args: args.filter((arg) => arg !== onProgress || arg === undefined),
  };
  return new Promise((resolve, reject) => {
    new Worker(join(PACKAGE_ROOT, 'dist', 'job-worker.js'), { workerData })
      .on('message', (message: JobMessage) => {
        if ('progress' in message) onProgress?.(message.progress);
        else if ('result' in message) resolve(message.result);
        else reject(new DeskError(message.refusal.code, message.refusal.message, message.refusal));
      })
      .on('error', reject)
      .on('exit', (code) => reject(new Error(`The ${name} thread stopped with code ${code}`)));
  });
}

/** Gives long jobs a thread and a connection of their own, one job at a time so that memory stays bounded. */
export function runJobsInWorkers(): void {
  let lastJob: Promise<unknown> = Promise.resolve();
  jobRunner().run = (name, args) => {
    if (name === 'importFile' && statSync(String(args[1])).size < SMALL_FILE_BYTES) return runJobHere(name, args);
    const job = lastJob.then(() => runInWorker(name, args));
    lastJob = job.catch(() => undefined);
    return job;
  };
}
