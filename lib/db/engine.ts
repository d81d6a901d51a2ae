import type { Dialect } from './database';
import type { Prisma, PrismaClient } from './generated/sqlite/client';

/** What differs between database engines when connecting. */
export interface Engine {
  dialect: Dialect;
  url: string;
  description: string;
  /** Creates the database if need be and brings it up to date. */
  migrate(): Promise<void>;
  connect(role: 'reader' | 'writer'): PrismaClient;
  /** The weakest isolation level at which a transaction sees one moment. */
  snapshotIsolation: Prisma.TransactionIsolationLevel;
}
