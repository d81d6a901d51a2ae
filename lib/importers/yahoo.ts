import YahooFinance from 'yahoo-finance2';
import { calendarOf, dayToIso, isTimeZone, type Day } from '../domain/time/calendar';
import { DeskError, type ErrorCode } from '../domain/errors';
import type { Prices } from './price-file';

const TIMEOUT_MS = 20_000;
const say = (): void => undefined;
const SILENT = { info: say, warn: say, error: say, debug: say, dir: say };

/** EDGEBOOK_YAHOO_URL sends the library's requests to a mirror or a stand-in. */
async function request(address: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { origin, pathname, search } = new URL(String(address));
  const response = await fetch(new URL(pathname + search, process.env.EDGEBOOK_YAHOO_URL || origin), {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response;
  // Refusals are handled here, since the library can lose their HTTP status and prints them without our logger.
  await response.body?.cancel();
  throw Object.assign(new Error(`Yahoo Finance answered ${response.status}`), { status: response.status });
}

function failure(code: ErrorCode, problem: string, cause?: unknown): DeskError {
  const retryAfterSeconds = code === 'rate_limited' || code === 'unavailable' ? 60 : undefined;
  return new DeskError(code, `symbol: ${problem} You can use a price file instead.`, {
    field: 'symbol',
    retryAfterSeconds,
    cause,
  });
}

function explain(symbol: string, error: unknown): DeskError {
  const { status, name, message = '' } = error as Partial<Error> & { status?: number };
  if (status === 429) return failure('rate_limited', 'Yahoo Finance is limiting requests. Try again later.');
  if (status === 404 || message.startsWith('No data found'))
    return failure('not_found', `Yahoo Finance does not know ${symbol}. Check the spelling.`);
  if (status) return failure('unavailable', `Yahoo Finance refused the request with status ${status}.`, error);
  if (name === 'TimeoutError' || message === 'fetch failed')
    return failure('unavailable', 'Yahoo Finance cannot be reached from this server.', error);
  return failure('unavailable', `Yahoo Finance sent an empty or unreadable reply for ${symbol}.`, error);
}

/** A ticker's whole daily history, with dates in its exchange's time zone. */
export async function fetchPrices(symbol: string): Promise<Prices> {
  const yahoo = new YahooFinance({
    fetch: request,
    logger: SILENT,
    versionCheck: false,
    validation: { logErrors: false },
  });
  // Asked for as columns, since the library prints to standard output when it cannot make them into rows.
  const {
    meta,
    timestamp = [],
    indicators,
  } = await yahoo
    .chart(encodeURIComponent(symbol), { period1: '1970-01-02', interval: '1d', return: 'object' })
    .catch((error: unknown) => {
      throw explain(symbol, error);
    });
  const calendar = calendarOf(isTimeZone(meta.exchangeTimezoneName) ? meta.exchangeTimezoneName : 'UTC');
  const adjusted = indicators.adjclose?.[0]?.adjclose ?? [];
  const isAdjusted = adjusted.some((price) => price !== null);
  const prices = isAdjusted ? adjusted : (indicators.quote[0]?.close ?? []);
  if (prices.length !== timestamp.length) throw explain(symbol, new Error('Prices and dates differ in number'));
  const values = new Map<Day, number>();
  let missing = 0;
  for (const [index, seconds] of timestamp.entries()) {
    const [day, price] = [calendar.dayOf(seconds * 1000), prices[index]];
    if (typeof price !== 'number') missing++;
    else if (price <= 0) throw failure('invalid', `${symbol} has a price at or below zero on ${dayToIso(day)}.`);
    // While a market is open Yahoo may repeat today, and the later quote stands.
    else values.set(day, price);
  }
  if (values.size < 2) throw failure('not_found', `Yahoo Finance has no daily prices for ${symbol}.`);
  return { column: isAdjusted ? 'Adj Close' : 'Close', values, missing };
}
