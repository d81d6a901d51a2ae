import type { ImportProgress } from '../../contracts/imports';
import { database } from '../../db/database';

export interface JobControl {
  onProgress?: (progress: ImportProgress) => void;
  /** Asked between steps, by a job that can be given up. */
  isCancelled?: () => boolean;
}

/** `desk` jobs read or write the database. `maths` jobs only calculate, and have threads of their own. */
export type Lane = 'desk' | 'maths';

/** Work that a request can make long. Its input and result are plain data, so that another thread can do it. */
export interface Job<Input, Result> {
  name: string;
  lane: Lane;
  run(input: Input, control: JobControl): Promise<Result> | Result;
}

export interface JobThreads {
  run<Input, Result>(job: Job<Input, Result>, input: Input, control: JobControl): Promise<Result>;
}

export const JOB_THREADS = 'job-threads';

/** A server has threads for its jobs. A command has nobody else to keep waiting, and runs them itself. */
export async function runJob<Input, Result>(
  job: Job<Input, Result>,
  input: Input,
  control: JobControl = {},
): Promise<Result> {
  const threads = database().locals.get(JOB_THREADS) as JobThreads | undefined;
  return threads ? threads.run(job, input, control) : job.run(input, control);
}
