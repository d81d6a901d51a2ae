import { writeFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { readSettings } from '../../lib/cli/settings';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { readSeries } from '../../lib/services/series/price-series';
import { fetchTicker } from '../../lib/services/series/tickers';
import { person, type Person } from '../support/api';
import { freshDatabaseUrl, useFreshDesk } from '../support/database';
import { csv } from '../support/import';
import { runFromSource } from '../support/processes';
import { scratchFile } from '../support/scratch-databases';
import { chart, SPY, startYahoo, type Reply } from '../support/yahoo';

const OPENS = ['2024-03-04T14:30:00Z', '2024-03-05T14:30:00Z'];
const FILE = csv('Date,Close', '2024-03-04,10', '2024-03-05,11', '2024-03-06,12', '2024-03-07,5', '2024-03-08,13');

let yahoo: Awaited<ReturnType<typeof startYahoo>>;
let trader: Person;

useFreshDesk();
beforeEach(async () => {
  yahoo = await startYahoo({ SPY });
  vi.stubEnv('EDGEBOOK_YAHOO_URL', yahoo.url);
  trader = await person('trader');
});
afterEach(() => {
  yahoo.stop();
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

const ask = (symbol: string, refresh?: boolean) =>
  trader.send('POST /api/v1/series/tickers', { body: { symbol, refresh } });
const pricesOf = async (id: number) => [...(await readSeries(id)).values.values()];

describe('a ticker', () => {
  it('is saved from its adjusted closes, less days with no price', async () => {
    const { body } = await ask(' spy ');
    expect(body).toMatchObject({ name: 'SPY', column: 'Adj Close', days: 4, missing: 1, firstDate: '2024-03-04' });
    expect(await pricesOf(body.id)).toEqual([99, 101, 101.5, 99]);
  });

  it("is dated in its exchange's zone, and takes the later of two quotes for a day", async () => {
    // Sydney opens on the evening before in UTC.
    const times = ['2024-03-03T23:00:00Z', '2024-03-04T23:00:00Z', '2024-03-05T03:12:00Z'];
    yahoo.replies['^AXJO'] = chart('Australia/Sydney', times, [7735, 7724, 7730]);
    const { body } = await ask('^AXJO');
    expect(body).toMatchObject({ column: 'Close', firstDate: '2024-03-04', lastDate: '2024-03-05' });
    expect(await pricesOf(body.id)).toEqual([7735, 7730]);
  });

  it('is fetched again only on a refresh or after 12 hours, and outlasts a failed refresh', async () => {
    const { id } = (await ask('SPY')).body;
    await ask('SPY');
    await trader.call('GET /api/v1/workbench/comovement', { query: { a: `series:${id}`, b: `series:${id}` } });
    expect(yahoo.asked).toEqual(['SPY']);

    const week = [...OPENS, '2024-03-06T14:30:00Z', '2024-03-07T14:30:00Z'];
    yahoo.replies.SPY = chart('America/New_York', week, [1, 2, 3, 4]);
    expect((await ask('SPY', true)).body).toMatchObject({ id, lastDate: '2024-03-07' });

    yahoo.replies.SPY = chart('America/New_York', OPENS, [8, 9]);
    expect((await ask('SPY', true)).body.error.message).toContain('sent only 2 days');

    yahoo.replies.SPY = 'hang up';
    vi.setSystemTime(Date.now() + 12.1 * 3_600_000);
    expect((await ask('SPY')).status).toBe(503);
    expect(await pricesOf(id)).toEqual([1, 2, 3, 4]);
  });

  it('may have bars stamped on the evening before, a negative price and no currency', async () => {
    const { status, body } = chart(
      'America/Sao_Paulo',
      ['2024-03-04T02:00:00Z', '2024-03-05T03:00:00Z'],
      [18.27, -37.63],
    );
    yahoo.replies.OIL = { status, body: body.replace('"USD"', 'null') };
    const saved = (await ask('OIL')).body;
    expect(saved).toMatchObject({ firstDate: '2024-03-04', lastDate: '2024-03-05' });
    expect(await pricesOf(saved.id)).toEqual([18.27, -37.63]);
  });

  it('is not saved once its fetch has been cancelled', async () => {
    await expect(fetchTicker(MACHINE_OWNER, { symbol: 'SPY', refresh: false }, AbortSignal.abort())).rejects.toThrow(
      'cancelled',
    );
    expect((await trader.call('GET /api/v1/series')).series).toEqual([]);
  });

  it('never replaces an uploaded series', async () => {
    await trader.call('POST /api/v1/series/files', { raw: FILE, query: { name: 'spy' } });
    expect((await ask('SPY')).status).toBe(409);
  });

  it.each<[string, Reply | undefined, number, string]>([
    ['an unknown symbol', undefined, 404, 'does not know ODD'],
    ['a reply with no days', chart('UTC', [], []), 404, 'has no daily prices'],
    ['a reply of nulls', chart('UTC', OPENS, [null, null], [null, null]), 404, 'has no daily prices'],
    ['an empty reply', { status: 200, body: '' }, 503, 'empty or unreadable'],
    ['a web page', { status: 200, body: '<h1>Not found</h1>' }, 503, 'empty or unreadable'],
    ['a reply off the schema', { status: 200, body: '{"chart":{"result":[{"timestamp":[1]}]}}' }, 503, 'unreadable'],
    ['fewer prices than dates', chart('UTC', OPENS, [1]), 503, 'unreadable'],
    ['a rate limit', { status: 429, body: 'Too Many Requests\r\n' }, 429, 'limiting requests'],
    ['a fault at Yahoo', { status: 502, body: '' }, 503, 'status 502'],
    ['no network', 'hang up', 503, 'cannot be reached'],
  ])('explains %s, offers the file route and prints nothing', async (_, reply, status, cause) => {
    const printers = (['log', 'info', 'warn', 'error', 'dir'] as const).map((name) => vi.spyOn(console, name));
    if (reply) yahoo.replies.ODD = reply;
    const answer = await ask('ODD');
    expect(answer.status).toBe(status);
    expect(answer.body.error.message).toContain(cause);
    expect(answer.body.error.message).toContain('use a price file instead');
    expect(printers.flatMap(({ mock }) => mock.calls)).toEqual([]);
    expect((await trader.call('GET /api/v1/series')).series).toEqual([]);
  });
});

it('edgebook comove takes a ticker, prints only JSON, and sends no mistyped file name to Yahoo', async () => {
  const [url, file] = [await freshDatabaseUrl(), `${scratchFile()}.csv`];
  writeFileSync(file, FILE);
  const { stdout, stderr } = await runFromSource(url, 'comove', file, 'SPY', '--json');
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ commonDates: 4, upUp: 2, upDown: 1, downUp: 0, downDown: 0 });
  expect(await runFromSource(url, 'comove', 'SPY', 'typo.csv')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no file typo.csv'),
  });
  expect(yahoo.asked).toEqual(['SPY']);
});

it.each(['mirror', 'ftp://prices.example.com', 'https://prices.example.com/yahoo'])(
  'EDGEBOOK_YAHOO_URL cannot be %s',
  (url) => {
    vi.stubEnv('EDGEBOOK_YAHOO_URL', url);
    expect(readSettings).toThrow('EDGEBOOK_YAHOO_URL');
  },
);
