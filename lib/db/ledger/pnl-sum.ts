import type { Money } from '../../domain/money/money';

const HALF = 1_000_000_000n;

/** Selects the summed P&L of the entries `t` in two halves, since the whole could outgrow SQLite's 64 bits. */
export const PNL_SUM = `CAST(SUM(t."pnl" / ${HALF}) AS TEXT) AS "high", CAST(SUM(t."pnl" % ${HALF}) AS TEXT) AS "low"`;

export type PnlSum = Record<'high' | 'low', string | null>;

export function readPnlSum({ high, low }: PnlSum): Money {
  return BigInt(high ?? 0) * HALF + BigInt(low ?? 0);
}
