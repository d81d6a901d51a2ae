import { parentPort, workerData } from 'node:worker_threads';
import type { ImportProgress } from '../contracts/imports';
import { setDatabase } from '../db/database';
import { openDatabase } from '../db/connection/open';
import { isDeskError, type DeskError } from '../domain/errors';
import { runJobHere, type Job } from '../services/jobs/jobs';

export interface JobRequest {
  databaseUrl: string;
  job: Job;
}

export type JobMessage = { progress: ImportProgress } | { result: unknown } | { refusal: Omit<DeskError, 'name'> };

const send = (message: JobMessage): void => parentPort?.postMessage(message);
const { databaseUrl, job } = workerData as JobRequest;

try {
  const opened = await openDatabase(databaseUrl);
  setDatabase(opened);
  const result = await runJobHere(job, (progress) => send({ progress })).finally(opened.close);
  send({ result });
} catch (error) {
  if (!isDeskError(error)) throw error;
  // An Error would lose its own fields on the way to the other thread.
  send({ refusal: { ...error, message: error.message } });
}
