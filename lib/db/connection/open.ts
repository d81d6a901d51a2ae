import { LOCK_WAIT_MS } from '../../domain/time/waits';
import { isDeskError } from '../../domain/errors';
import type { Database, Queries, Write, WriteOptions } from '../database';
import { lockDesk } from '../desk/desk';
import { engineFor } from './engine-for';
import { explainingFailures } from './failures';
import { retryWhileLocked } from './lock';

/** Prisma would otherwise roll back after five seconds, which an import outlasts. */
const LONG_TRANSACTION = { maxWait: LOCK_WAIT_MS, timeout: 24 * 3_600_000 };

/** Opens a desk's database, creating or migrating it first. */
export async function openDatabase(url: string): Promise<Database> {
  const engine = await engineFor(url);
  await explainingFailures(() => engine.migrate());
  const reader = engine.connect('reader');
  const writer = engine.connect('writer');
  const events = new EventTarget();
  let lastWrite: Promise<unknown> = Promise.resolve();

  function attempt<T>(work: () => Promise<T>): Promise<T> {
    return explainingFailures(() => {
      engine.checkPresent?.();
      return work();
    });
  }

  /** Prisma leaves the transaction open when COMMIT or ROLLBACK fails. Closing the connection always ends it. */
  async function resetWriter(error: unknown): Promise<never> {
    if (!isDeskError(error)) await writer.$disconnect();
    throw error;
  }

  function write<T>(work: (write: Write) => Promise<T>, options: WriteOptions = {}): Promise<T> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    const transact = (): Promise<T> =>
      writer.$transaction(async (db) => {
        const desk = await lockDesk(db, options);
        const result = await work({ db, desk });
        engine.checkPresent?.();
        return result;
      }, LONG_TRANSACTION);
    // Queued, because a statement sent while another transaction is open would join it, and vanish if that rolled back.
    const written = lastWrite.then(() => attempt(() => retryWhileLocked(transact, deadline).catch(resetWriter)));
    lastWrite = written.then(
      () => events.dispatchEvent(new Event('commit')),
      () => undefined,
    );
    return written;
  }

  async function snapshot<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    const own = engine.connect('reader');
    try {
      return await attempt(() =>
        own.$transaction(work, { ...LONG_TRANSACTION, isolationLevel: engine.snapshotIsolation }),
      );
    } finally {
      await own.$disconnect();
    }
  }

  async function close(): Promise<void> {
    await lastWrite;
    await reader.$disconnect();
    // Last, since only a connection that can write folds SQLite's log back into the main file.
    await writer.$disconnect();
  }

  const read = reader.$extends({
    query: { $allModels: { $allOperations: ({ args, query }) => attempt(() => query(args)) } },
    client: {
      $queryRawUnsafe: (sql: string, ...values: unknown[]) => attempt(() => reader.$queryRawUnsafe(sql, ...values)),
    },
  }) as unknown as Queries;
  const { dialect, description } = engine;
  return { dialect, url: engine.url, description, read, write, snapshot, events, locals: new Map(), close };
}
