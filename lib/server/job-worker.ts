import { parentPort, workerData } from 'node:worker_threads';
import { setDatabase } from '../db/database';
import { openDatabase } from '../db/open';
import { isDeskError, type DeskError } from '../domain/errors';
import { runJobHere, type JobName } from '../services/jobs';

export interface JobRequest {
  databaseUrl: string;
  name: JobName;
  args: unknown[];
}

export type JobMessage = { progress: unknown } | { result: unknown } | { refusal: Omit<DeskError, 'name'> };

const send = (message: JobMessage): void => parentPort?.postMessage(message);
const { databaseUrl, name, args } = workerData as JobRequest;

try {
  const opened = await openDatabase(databaseUrl);
  setDatabase(opened);
  const result = await runJobHere(name, [...args, (progress: unknown) => send({ progress })]).finally(opened.close);
  send({ result });
} catch (error) {
  if (!isDeskError(error)) throw error;
  // An Error would lose its own fields on the way to the other thread.
  send({ refusal: { ...error, message: error.message } });
}
