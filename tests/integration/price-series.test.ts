import { describe, expect, it } from 'vitest';
import { readSeries } from '../../lib/services/series/price-series';
import { person, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { csv } from '../support/import';

useFreshDesk();

const MARKET = csv('Date,Close', '2024-03-04,100', '2024-03-05,110', '2024-03-06,105', '2024-03-07,104');

function upload(by: Caller, raw: string, query = {}) {
  return by.send('POST /api/v1/series/files', { raw, query: { name: 'Market', ...query } });
}

describe('a price file', () => {
  it.each([
    ['a repeated date', `${MARKET}2024-03-05,111\n`, /2024-03-05 twice, on lines 3 and 6/],
    ['a price of zero', `${MARKET}2024-03-08,0\n`, /6.*is zero/],
    ['weekly prices', csv('Date,Close', '2024-03-04,1', '2024-03-11,2', '2024-03-18,3'), /about every 7 days/],
    ['a price with no date', `${MARKET},103\n`, /6.*Fill in the date/],
    ['several tickers', csv('Price,Close,Close', 'Ticker,SPY,QQQ', 'Date,,', '2024-03-04,1,2'), /several tickers/],
    ['an unquoted thousands comma', `${MARKET}2024-03-08,1,004.50\n`, /6.*3 cells under 2 headings/],
    ['dates with no heading', csv('Volume,Close', '2024-03-04,900,1', '2024-03-05,800,2'), /2.*Head every column/],
    ['trades', csv('closed_at,pnl', '2024-03-04,1'), /no column of prices/],
    ['no prices', csv('Date,Volume', '2024-03-04,1'), /no column of prices/],
  ])('is refused for %s', async (_, text, cause) => {
    const head = await person('head');
    const { status, body } = await upload(head, text);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(cause)]);
    expect((await head.call('GET /api/v1/series')).series).toEqual([]);
  });

  it.each([
    ['Close,Adj Close', 'Adj Close'],
    ['Prev Close,Close', 'Close'],
  ])('with the columns %s is read from %s, less a footer and dates with no price', async (columns, column) => {
    const text = csv(`Date,${columns}`, '2024-03-04,1,2', '2024-03-05,null,null', '2024-03-06,3,4', 'Total,4,6');
    expect((await upload(await person('head'), text)).body).toMatchObject({ column, days: 2, missing: 1 });
  });

  it.each([
    ['Close', ['18.27', '-37.63'], [18.27, -37.63]],
    ['Close', ['0.000000001234', '1.235e-9'], [1.234e-9, 1.235e-9]],
    ['Close,Adj Close', ['1,', '2,null'], [1, 2]],
  ])('with %s of %j keeps %j', async (columns, [first, second], expected) => {
    const { body } = await upload(
      await person('head'),
      csv(`Date,${columns}`, `2024-03-04,${first}`, `2024-03-05,${second}`),
    );
    expect([...(await readSeries(body.id)).values.values()]).toEqual(expected);
  });

  it('asks about dates and numbers that read two ways', async () => {
    const head = await person('head');
    const text = csv('Date;Close', '03/04/2024;1,250', '04/04/2024;1,300');
    expect((await upload(head, text)).body.error.field).toBe('dateOrder');
    expect((await upload(head, text, { dateOrder: 'dmy' })).body.error.field).toBe('decimalMark');
    const { body } = await upload(head, text, { dateOrder: 'dmy', decimalMark: 'comma' });
    expect(body).toMatchObject({ firstDate: '2024-04-03', lastDate: '2024-04-04' });
  });
});

describe('a saved series', () => {
  it("is its owner's to replace or remove, until it is the benchmark", async () => {
    const [head, owner, other] = [await person('head'), await person('trader'), await person('trader', 'other')];
    const params = { id: (await upload(owner, MARKET)).body.id };
    const change = async (by: Caller) => [
      (await upload(by, MARKET)).status,
      (await by.send('DELETE /api/v1/series/{id}', { params })).status,
    ];
    expect(await change(other)).toEqual([403, 403]);
    expect((await upload(owner, `${MARKET}2024-03-08,99\n`)).body).toMatchObject({ ...params, days: 5 });
    await head.call('POST /api/v1/series/{id}/benchmark', { params });
    expect(await change(owner)).toEqual([403, 403]);
    expect(await change(head)).toEqual([201, 200]);
  });

  it('takes over as the only benchmark, and an unknown one changes nothing', async () => {
    const head = await person('head');
    const ids = [(await upload(head, MARKET)).body.id, (await upload(head, MARKET, { name: 'Other' })).body.id, 999];
    for (const id of ids) await head.send('POST /api/v1/series/{id}/benchmark', { params: { id } });
    const { series } = await head.call('GET /api/v1/series');
    expect(series.filter(({ isBenchmark }) => isBenchmark).map(({ name }) => name)).toEqual(['Other']);
  });
});

it("holds a strategy's net P&L for each day of one stage against prices", async () => {
  const head = await person('head');
  const query = {
    a: `strategy:${(await addStrategy(head, 'Carry')).id}`,
    b: `series:${(await upload(head, MARKET)).body.id}`,
  };
  const log = (day: string, facts: object) =>
    logTrade(head, { strategy: 'Carry', closedAt: `2024-03-${day}T12:00:00Z`, ...facts });
  for (const pnl of ['1', '1', '-5']) await log('05', { pnl });
  await log('06', { pnl: '2' });
  await log('07', { outcome: 'win' });
  await log('07', { pnl: '-1', stage: 'paper' });

  const ask = async (more = {}) =>
    (await head.send('GET /api/v1/workbench/comovement', { query: { ...query, ...more } })).body;
  expect(await ask()).toMatchObject({ upUp: 0, upDown: 1, downUp: 1, downDown: 0, flatDays: 0 });
  expect(await ask({ stage: 'paper' })).toMatchObject({ downDown: 1, upDown: 0, pAUpGivenBUp: null, byBayes: null });
  expect((await ask({ stage: 'backtest' })).error.message).toContain('no backtest trade with an amount');
  expect((await ask({ from: '2025-01-01' })).error.message).toContain('do not overlap in this date range');
  expect((await ask({ b: 'series:6' })).error.message).toBe('Series B is no longer on this desk. Choose another.');
});
