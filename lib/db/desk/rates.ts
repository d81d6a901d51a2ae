import type { Day } from '../../domain/time/calendar';
import type { Queries } from '../database';
import { select } from '../sql';

export interface RateRow {
  currency: string;
  day: Day;
  rate: string;
}

/** The next rates into `base`, by currency and then by day. */
export function ratesAfter(db: Queries, base: string, after: Omit<RateRow, 'rate'>, limit: number): Promise<RateRow[]> {
  const sql = `SELECT "currency", "day", "rate" FROM "Rate" WHERE "base" = ? AND ("currency", "day") > (?, ?)
    ORDER BY "currency", "day" LIMIT ${limit}`;
  return select<RateRow>(db, sql, base, after.currency, after.day);
}

/** Differs after any change to the desk's own settings, which include its currency and its rates. */
export async function deskSettingsStamp(db: Queries): Promise<string> {
  const sql = 'SELECT "id", "at" FROM "SettingChange" WHERE "strategyId" IS NULL ORDER BY "id" DESC LIMIT 1';
  const [latest] = await select<{ id: number; at: bigint }>(db, sql);
  return `${latest?.id} ${latest?.at}`;
}
