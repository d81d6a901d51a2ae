import { isDeskError } from '../../domain/errors';
import type { Job } from '../../services/jobs/job';
import type { JobAnswer, JobRequest } from './messages';

/** The function that a thread runs for each request. */
export function serveJobs(
  jobs: readonly Job<never, unknown>[],
  prepare?: () => Promise<unknown>,
): (request: JobRequest) => Promise<JobAnswer> {
  return async ({ name, input, progress, cancelled }) => {
    const job = jobs.find((each) => each.name === name);
    if (!job) throw new Error(`This thread has no job named ${name}`);
    try {
      await prepare?.();
      const result = await job.run(input as never, {
        onProgress: (step) => progress.postMessage(step),
        isCancelled: () => Atomics.load(cancelled, 0) === 1,
      });
      return { result };
    } catch (error) {
      if (!isDeskError(error)) throw error;
      return { refusal: { ...error, message: error.message } };
    }
  };
}
