import { isDeskError } from '../../domain/errors';
import { Line } from '../../domain/line';
import { LOCK_WAIT_MS } from '../../domain/time/waits';
import type { Queries } from '../database';
import type { PrismaClient } from '../generated/sqlite/client';
import type { Connector } from './engine';
import { explainingFailures } from './failures';
import { retryWhileLocked } from './lock';

/** Prisma would otherwise roll back after five seconds, which an import outlasts. */
export const LONG_TRANSACTION = { maxWait: LOCK_WAIT_MS, timeout: 24 * 3_600_000 };

/** Readers and one writer, whose transactions run in turn. The desk is one store, and its sign-ins are another. */
export class Store {
  readonly read: Queries;
  readonly #connector: Connector;
  readonly #reader: PrismaClient;
  readonly #writer: PrismaClient;
  readonly #writes = new Line();

  constructor(connector: Connector) {
    const reader = connector.connect('reader');
    this.#connector = connector;
    this.#reader = reader;
    this.#writer = connector.connect('writer');
    this.read = reader.$extends({
      query: { $allModels: { $allOperations: ({ args, query }) => this.attempt(() => query(args)) } },
      client: {
        $queryRawUnsafe: (sql: string, ...values: unknown[]) =>
          this.attempt(() => reader.$queryRawUnsafe(sql, ...values)),
      },
    }) as unknown as Queries;
  }

  /** Does the work if the database is still there, and explains any fault of the database. */
  attempt<T>(work: () => Promise<T>): Promise<T> {
    return explainingFailures(() => {
      this.#connector.checkPresent?.();
      return work();
    });
  }

  /** `work` must take the store's lock first: it is run again for as long as another process holds SQLite's. */
  write<T>(work: (db: Queries) => Promise<T>): Promise<T> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    const transact = (): Promise<T> =>
      this.#writer.$transaction(async (db) => {
        const result = await work(db);
        this.#connector.checkPresent?.();
        return result;
      }, LONG_TRANSACTION);
    // Queued, because a statement sent while another transaction is open would join it, and vanish if that rolled back.
    return this.#writes.run(() =>
      this.attempt(() => retryWhileLocked(transact, deadline).catch((error: unknown) => this.#resetWriter(error))),
    );
  }

  async close(): Promise<void> {
    await this.#writes.drained();
    await this.#reader.$disconnect();
    // Last, since only a connection that can write folds SQLite's log back into the main file.
    await this.#writer.$disconnect();
  }

  /** Prisma leaves the transaction open when COMMIT or ROLLBACK fails. Closing the connection always ends it. */
  async #resetWriter(error: unknown): Promise<never> {
    if (!isDeskError(error)) await this.#writer.$disconnect();
    throw error;
  }
}
