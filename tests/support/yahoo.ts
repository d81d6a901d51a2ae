// A stand-in for Yahoo's chart service, written from the schema and the comments of yahoo-finance2's chart module.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

type Prices = (number | null)[];

/** `opens` are the moments at which each day's trading began. */
export function chart(zone: string, opens: string[], close: Prices, adjclose?: Prices) {
  const timestamp = opens.map((open) => Date.parse(open) / 1000);
  const period = { timezone: 'UTC', start: 1_700_000_000, end: 1_700_023_400, gmtoffset: 0 };
  const meta = {
    currency: 'USD',
    symbol: 'STANDIN',
    exchangeName: 'PCX',
    instrumentType: 'ETF',
    firstTradeDate: timestamp[0] ?? null,
    regularMarketTime: period.end,
    gmtoffset: 0,
    timezone: 'UTC',
    exchangeTimezoneName: zone,
    regularMarketPrice: 100,
    priceHint: 2,
    currentTradingPeriod: { pre: period, regular: period, post: period },
    dataGranularity: '1d',
    range: '',
    validRanges: ['1d', 'max'],
  };
  const quote = { open: close, high: close, low: close, close, volume: close.map((price) => price && 1000) };
  const quotes =
    opens.length > 0
      ? { timestamp, indicators: { quote: [quote], adjclose: adjclose && [{ adjclose }] } }
      : { indicators: { quote: [{}], adjclose: [{}] } };
  return { status: 200, body: JSON.stringify({ chart: { result: [{ meta, ...quotes }], error: null } }) };
}

export type Reply = { status: number; body: string } | 'hang up';

const UNKNOWN = {
  status: 404,
  body: JSON.stringify({
    chart: { result: null, error: { code: 'Not Found', description: 'No data found, symbol may be delisted' } },
  }),
};

/** 4 to 8 March 2024. A dividend on the 6th makes the close fall while the adjusted close rises; the 7th has no price. */
export const SPY = chart(
  'America/New_York',
  ['04', '05', '06', '07', '08'].map((day) => `2024-03-${day}T14:30:00Z`),
  [100, 102, 101.5, null, 99],
  [99, 101, 101.5, null, 99],
);

/** Listens on the loopback address, and does not keep the process alive. */
export async function startYahoo(replies: Record<string, Reply> = { SPY }) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const symbol = decodeURIComponent(/^\/v8\/finance\/chart\/([^/?]+)\?/.exec(request.url!)?.[1] ?? '');
    asked.push(symbol);
    const reply = replies[symbol] ?? UNKNOWN;
    if (reply === 'hang up') request.socket.destroy();
    else response.writeHead(reply.status, { connection: 'close' }).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, asked, replies, stop: () => void server.close() };
}

let shared: ReturnType<typeof startYahoo> | undefined;

/** The setting that keeps whatever a test starts away from the real Yahoo. */
export async function awayFromYahoo() {
  return { EDGEBOOK_YAHOO_URL: (await (shared ??= startYahoo())).url };
}
