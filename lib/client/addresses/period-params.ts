import { createParser } from 'nuqs/server';

/** Days in the desk's time zone, both included. Null leaves that end open. */
export interface Period {
  from: string | null;
  to: string | null;
}

/** A date field reports 0002, 0020 and 0202 while 2026 is being typed, so such years do not count. */
export function isWholeDate(text: string): boolean {
  if (!/^(19[7-9]\d|2\d{3})-\d\d-\d\d$/.test(text)) return false;
  return new Date(text).toJSON()?.startsWith(text) ?? false;
}

const parseAsDay = createParser({ parse: (text) => (isWholeDate(text) ? text : null), serialize: String });

export const periodParams = { from: parseAsDay, to: parseAsDay };

export function periodQuery({ from, to }: Period): { from?: string; to?: string } {
  return { from: from ?? undefined, to: to ?? undefined };
}
