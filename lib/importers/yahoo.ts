import YahooFinance from 'yahoo-finance2';
import { z } from 'zod';
import { calendarOf, DAY_MS, HOUR_MS, isTimeZone, type Calendar, type Day } from '../domain/time/calendar';
import { DeskError, type ErrorCode } from '../domain/errors';
import type { Prices } from './price-file';

const TIMEOUT_MS = 20_000;
const say = (): void => undefined;
const SILENT = { info: say, warn: say, error: say, debug: say, dir: say };

const priceList = z.array(z.number().nullable()).default([]);
/** Only what is read. The library's own check refuses a whole reply for a fault elsewhere, such as a null currency. */
const chartSchema = z.object({
  meta: z.object({ exchangeTimezoneName: z.string().nullish() }),
  timestamp: z.array(z.number()).default([]),
  indicators: z.object({
    quote: z.array(z.object({ close: priceList })),
    adjclose: z.array(z.object({ adjclose: priceList })).default([]),
  }),
});

/** EDGEBOOK_YAHOO_URL sends the library's requests to a mirror or a stand-in. */
async function request(
  address: string | URL | Request,
  init?: RequestInit,
  cancelled?: AbortSignal,
): Promise<Response> {
  const { origin, pathname, search } = new URL(String(address));
  const response = await fetch(new URL(pathname + search, process.env.EDGEBOOK_YAHOO_URL || origin), {
    ...init,
    signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(cancelled ? [cancelled] : [])]),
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

/** Where its idea of summer time is wrong, Yahoo stamps a bar that begins at midnight an hour or two before. */
function dayOfBar(time: number, calendar: Calendar): Day {
  const day = calendar.dayOf(time);
  const early = calendar.instantOf((day + 1) * DAY_MS) - time;
  return early === HOUR_MS || early === 2 * HOUR_MS ? day + 1 : day;
}

/** A ticker's whole daily history, with dates in its exchange's time zone. */
export async function fetchPrices(symbol: string, cancelled?: AbortSignal): Promise<Prices> {
  const yahoo = new YahooFinance({
    fetch: (address, init) => request(address, init, cancelled),
    logger: SILENT,
    versionCheck: false,
    validation: { logErrors: false },
  });
  // Asked for as columns, since the library prints to standard output when it cannot make them into rows.
  const query = { period1: '1970-01-02', interval: '1d', return: 'object' } as const;
  const { meta, timestamp, indicators } = await yahoo
    .chart(encodeURIComponent(symbol), query, { validateResult: false })
    .then((reply: unknown) => chartSchema.parse(reply))
    .catch((error: unknown) => {
      throw cancelled?.aborted ? new DeskError('invalid', 'The fetch was cancelled.') : explain(symbol, error);
    });
  const zone = meta.exchangeTimezoneName ?? '';
  const calendar = calendarOf(isTimeZone(zone) ? zone : 'UTC');
  const adjusted = indicators.adjclose[0]?.adjclose ?? [];
  const isAdjusted = adjusted.some((price) => price !== null);
  const prices = isAdjusted ? adjusted : (indicators.quote[0]?.close ?? []);
  if (prices.length !== timestamp.length) throw explain(symbol, new Error('Prices and dates differ in number'));
  const values = new Map<Day, number>();
  let missing = 0;
  for (const [index, seconds] of timestamp.entries()) {
    const price = prices[index];
    // While a market is open Yahoo may repeat today, and the later quote stands.
    if (price) values.set(dayOfBar(seconds * 1000, calendar), price);
    else missing++;
  }
  if (values.size < 2) throw failure('not_found', `Yahoo Finance has no daily prices for ${symbol}.`);
  return { column: isAdjusted ? 'Adj Close' : 'Close', values, missing };
}
