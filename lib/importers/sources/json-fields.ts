import { unreadable } from '../problems';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The records of a list, each with the fields that hold for them all. */
export function listed(list: unknown, shared?: Fields): Fields[] {
  if (!Array.isArray(list) || !list.every(isFields))
    throw unreadable('is JSON with no list of trades. From freqtrade, use the backtest result, not its .meta.json.');
  return list.map((record) => Object.assign(record, shared));
}
