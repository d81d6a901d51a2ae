import { join } from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { PACKAGE_ROOT } from '../../db/connection/package-root';
import { database } from '../../db/database';
import { DeskError } from '../../domain/errors';
import { getDesk } from '../../services/desk/desk';
import { JOB_THREADS, type Job, type JobControl, type JobThreads, type Lane } from '../../services/jobs/job';
import type { JobAnswer, JobRequest } from './messages';

const CANCEL_CHECK_MS = 20;

function poolFor(lane: Lane, maxThreads: number): Piscina<JobRequest, JobAnswer> {
  return new Piscina({
    filename: join(PACKAGE_ROOT, 'dist', `${lane}-thread.js`),
    workerData: database().url,
    // One is kept ready, since starting a thread takes longer than most jobs.
    minThreads: 1,
    maxThreads,
    idleTimeout: 60_000,
    // Requests get the processor first.
    niceIncrement: 10,
    // Waiting for work this way would stop the thread's timers and connections.
    atomics: 'disabled',
    // A job that needs more is refused. A large nursery lets each batch of rows die young.
    resourceLimits: { maxOldGenerationSizeMb: 3072, maxYoungGenerationSizeMb: 96 },
  });
}

function explain(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  const message = 'file: needs more memory than an import may have. Nothing was stored; split it into smaller files.';
  throw new DeskError('too_large', message, { field: 'file' });
}

/** Several threads for each lane, so that one person's long job does not keep another's short one waiting. */
export class Threads implements JobThreads {
  readonly #pools = { desk: poolFor('desk', 4), maths: poolFor('maths', 2) };

  /** From now on, this process's jobs run in these threads. */
  static start(): Threads {
    const threads = new Threads();
    database().locals.set(JOB_THREADS, threads);
    return threads;
  }

  async run<Input, Result>({ name, lane }: Job<Input, Result>, input: Input, control: JobControl): Promise<Result> {
    // This fails while the database is away, where a new thread would create an empty one.
    if (lane === 'desk') await getDesk();
    const { port1: progress, port2: progressOut } = new MessageChannel();
    progress.on('message', (step) => control.onProgress?.(step));
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    const watch = setInterval(
      () => Atomics.store(cancelled, 0, Number(control.isCancelled?.() ?? false)),
      CANCEL_CHECK_MS,
    );
    try {
      const request = { name, input, progress: progressOut, cancelled };
      const answer = await this.#pools[lane].run(request, { transferList: [progressOut] }).catch(explain);
      if ('refusal' in answer) throw new DeskError(answer.refusal.code, answer.refusal.message, answer.refusal);
      return answer.result as Result;
    } finally {
      clearInterval(watch);
      progress.close();
      // The job may have written, and browsers should hear of it without waiting for the next poll.
      if (lane === 'desk') database().events.dispatchEvent(new Event('commit'));
    }
  }

  async stop(): Promise<void> {
    await Promise.all(Object.values(this.#pools).map((pool) => pool.destroy()));
  }
}
