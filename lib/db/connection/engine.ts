import type { Dialect } from '../database';
import type { Prisma, PrismaClient } from '../generated/sqlite/client';

export type ConnectionRole = 'reader' | 'writer';

/** How to reach a set of tables that share one write lock. */
export interface Connector {
  connect(role: ConnectionRole): PrismaClient;
  /** Throws if the database has gone in a way that its driver would not notice. */
  checkPresent?(): void;
}

export interface SignInConnector extends Connector {
  /** Creates or updates whatever the desk's own migrations do not cover. Called after them. */
  prepare?(): Promise<void>;
  /** Takes the sign-ins' lock until the end of the transaction. */
  lockSql: string;
}

/** What differs between database engines, apart from the bulk statements in sql.ts. */
export interface Engine extends Connector {
  dialect: Dialect;
  url: string;
  description: string;
  /** Whether Edgebook has ever opened this database. Changes nothing. */
  exists(): Promise<boolean>;
  /** Creates the database if need be and brings it up to date. */
  migrate(): Promise<void>;
  signIns: SignInConnector;
  /** The weakest isolation level at which a transaction sees one moment. */
  snapshotIsolation: Prisma.TransactionIsolationLevel;
  /** Writes the desk as it stands at one moment to a new SQLite file. */
  copyTo(sqlitePath: string): Promise<void>;
  /** Loads a SQLite file of the current version, all or nothing, provided that the desk is empty. */
  loadFrom(sqlitePath: string): Promise<void>;
}
