import type { Desk, Prisma, Review } from './generated/sqlite/client';

export type { Desk as DeskRow, Review as ReviewRow };

export type Dialect = 'sqlite' | 'postgresql';

/** Prisma's query methods, on a connection or inside a transaction. */
export type Queries = Prisma.TransactionClient;

/** An open transaction that holds the desk's write lock. */
export interface Write {
  db: Queries;
  /** The desk's row, with the version that this write will have. */
  desk: Desk;
}

export interface WriteOptions {
  /** For bookkeeping that no screen shows: leaves the desk's version alone. */
  quiet?: boolean;
  /** For the write that rebuilds tallies of an older format. Every other write is refused until that is done. */
  upgrading?: boolean;
}

/** Only the Session and SignInAttempts tables. They have their own lock, so signing in never waits for the desk's. */
export interface SignInStore {
  readonly read: Queries;
  /** One at a time across every process. `work` must be short, and must not write to the desk. */
  write<T>(work: (db: Queries) => Promise<T>): Promise<T>;
}

export interface Database {
  readonly dialect: Dialect;
  readonly url: string;
  /** Where the data is, with no password in it. */
  readonly description: string;
  /** Read-only, and never the writer's connection, so it sees nothing uncommitted. */
  readonly read: Queries;
  /** The only way to write to the desk. Writes run one at a time across every process, and are durable on resolving. */
  write<T>(work: (write: Write) => Promise<T>, options?: WriteOptions): Promise<T>;
  /** Reads the desk as it stood at one moment, without holding up writers. */
  snapshot<T>(work: (db: Queries) => Promise<T>): Promise<T>;
  readonly signIns: SignInStore;
  /** Dispatches `commit` after each of this process's writes to the desk. */
  readonly events: EventTarget;
  /** State that must live and die with this database: see `perDatabase`. */
  readonly locals: Map<string, unknown>;
  close(): Promise<void>;
}

// On globalThis because the command line opens the database and Next's separate bundles use it.
const shared = globalThis as { edgebookDatabase?: Database };

export function setDatabase(opened: Database): void {
  shared.edgebookDatabase = opened;
}

export function database(): Database {
  if (!shared.edgebookDatabase) throw new Error('No database is open. Start Edgebook with `edgebook serve`.');
  return shared.edgebookDatabase;
}

/** A cache or queue that is made on first use and shared by every bundle in the process. */
export function perDatabase<T>(name: string, create: () => T): () => T {
  return () => {
    const { locals } = database();
    if (!locals.has(name)) locals.set(name, create());
    return locals.get(name) as T;
  };
}
