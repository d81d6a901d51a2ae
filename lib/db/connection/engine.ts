import type { Dialect } from '../database';
import type { Prisma, PrismaClient } from '../generated/sqlite/client';

export type ConnectionRole = 'reader' | 'writer';

/** What differs between database engines, apart from the bulk statements in sql.ts. */
export interface Engine {
  dialect: Dialect;
  url: string;
  description: string;
  /** Whether Edgebook has ever opened this database. Changes nothing. */
  exists(): Promise<boolean>;
  /** Creates the database if need be and brings it up to date. */
  migrate(): Promise<void>;
  connect(role: ConnectionRole): PrismaClient;
  /** The weakest isolation level at which a transaction sees one moment. */
  snapshotIsolation: Prisma.TransactionIsolationLevel;
  /** Throws if the database has gone in a way that its driver would not notice. */
  checkPresent?(): void;
  /** Writes the desk as it stands at one moment to a new SQLite file. */
  copyTo(sqlitePath: string): Promise<void>;
  /** Loads a SQLite file of the current version, all or nothing, provided that the desk is empty. */
  loadFrom(sqlitePath: string): Promise<void>;
}
