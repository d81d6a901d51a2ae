import YahooFinance from 'yahoo-finance2';
import { calendarOf, isTimeZone, type Day } from '../domain/calendar';
import { DeskError, type ErrorCode } from '../domain/errors';
import type { Prices } from './price-file';

const TIMEOUT_MS = 20_000;
const say = (): void => undefined;
const SILENT = { info: say, warn: say, error: say, debug: say, dir: say };

/** EDGEBOOK_YAHOO_URL sends the library's requests to a mirror or a stand-in. */
function request(address: string | URL | Request, init?: RequestInit): Promise<Response> {
  const { origin, pathname, search } = new URL(String(address));
  return fetch(new URL(pathname + search, process.env.EDGEBOOK_YAHOO_URL || origin), {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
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
  const { code, name, message = '' } = error as Partial<Error> & { code?: unknown };
  if (code === 429 || /too many requests/i.test(message))
    return failure('rate_limited', 'Yahoo Finance is limiting requests. Try again later.');
  if (code === 404 || /no data found|delisted|not found/i.test(message))
    return failure('not_found', `Yahoo Finance does not know ${symbol}. Check the spelling.`);
  if (name === 'TimeoutError' || message === 'fetch failed')
    return failure('unavailable', 'Yahoo Finance cannot be reached from this server.', error);
  return failure('unavailable', `Yahoo Finance sent an empty or unreadable reply for ${symbol}.`, error);
}

/** A ticker's whole daily history, dated as at its exchange. */
export async function fetchPrices(symbol: string): Promise<Prices> {
  const yahoo = new YahooFinance({
    fetch: request,
    logger: SILENT,
    versionCheck: false,
    validation: { logErrors: false },
  });
  const { meta, quotes } = await yahoo
    .chart(encodeURIComponent(symbol), { period1: '1970-01-02', interval: '1d' })
    .catch((error: unknown) => {
      throw explain(symbol, error);
    });
  const calendar = calendarOf(isTimeZone(meta.exchangeTimezoneName) ? meta.exchangeTimezoneName : 'UTC');
  const isAdjusted = quotes.some(({ adjclose }) => typeof adjclose === 'number');
  const values = new Map<Day, number>();
  let missing = 0;
  for (const { date, close, adjclose } of quotes) {
    const price = isAdjusted ? adjclose : close;
    if (typeof price !== 'number') missing++;
    else if (price <= 0)
      throw failure('invalid', `${symbol} has a price at or below zero on ${date.toISOString().slice(0, 10)}.`);
    // While a market is open Yahoo may repeat today, and the later quote stands.
    else values.set(calendar.dayOf(date.getTime()), price);
  }
  if (values.size < 2) throw failure('not_found', `Yahoo Finance has no daily prices for ${symbol}.`);
  return { column: isAdjusted ? 'Adj Close' : 'Close', values, missing };
}
