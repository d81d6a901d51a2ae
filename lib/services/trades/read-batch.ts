import { z } from 'zod';
import { parseJson, validate } from '../../contracts/error';
import { MAX_BATCH_TRADES, newTradeSchema, type NewTrade } from '../../contracts/trades';
import { DeskError, isDeskError, isServerFailure, problemOf } from '../../domain/errors';
import { formatCount } from '../../domain/wording/format';

/** The trades are counted before any is checked, so that too many are refused at once. */
const uncheckedSchema = z.strictObject({ trades: z.array(z.unknown()) });

export interface BatchRow {
  index: number;
  trade: NewTrade;
}

/** Turns the refusal of a trade into that of its batch. */
export function refuseAt(index: number, error: unknown, fieldIfNone?: string): never {
  if (!isDeskError(error) || isServerFailure(error)) throw error;
  const field = [`trades.${index}`, error.field ?? fieldIfNone].filter(Boolean).join('.');
  throw new DeskError(error.code, `${field}: ${problemOf(error)}`, { field, details: { index } });
}

export function checkAt<T>(index: number, check: () => T, fieldIfNone?: string): T {
  try {
    return check();
  } catch (error) {
    return refuseAt(index, error, fieldIfNone);
  }
}

export function readBatch(body: Uint8Array): BatchRow[] {
  const { trades } = validate(uncheckedSchema, parseJson(body));
  if (trades.length > MAX_BATCH_TRADES) {
    const problem = `has ${formatCount(trades.length)}. Send at most ${formatCount(MAX_BATCH_TRADES)} at a time`;
    throw new DeskError('too_large', `trades: ${problem}`, { field: 'trades' });
  }
  return trades.map((trade, index) => ({ index, trade: checkAt(index, () => validate(newTradeSchema, trade, '')) }));
}
