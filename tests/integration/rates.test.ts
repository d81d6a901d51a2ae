import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addResults, logTrade } from '../support/desk';
import { csv } from '../support/import';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const converted = async () => (await head.call('GET /api/v1/summary')).converted;
const setRate = (body: object) =>
  head.send('POST /api/v1/rates', { body: { currency: 'JPY', date: '2024-01-01', rate: '0.007', ...body } });
const take = (body: object) => head.send('POST /api/v1/rates/from-series', { body: { currency: 'JPY', ...body } });
const listed = async () =>
  (await head.call('GET /api/v1/rates/{currency}', { params: { currency: 'JPY' } })).rates.map(({ rate }) => rate);

async function saveSeries(prices: number[]) {
  const rows = prices.map((price, day) => `${new Date(Date.UTC(2024, 0, 1 + day)).toJSON().slice(0, 10)},${price}`);
  return (await head.call('POST /api/v1/series/files', { raw: csv('Date,Close', ...rows), query: { name: 'USDJPY' } }))
    .id;
}

describe('a typed rate', () => {
  it('keeps eighteen decimals, and a total is rounded once', async () => {
    await addResults(head, 'Rupiah', [80_000_000_000, 1, 1, 1], { currency: 'IDR' });
    await setRate({ currency: 'IDR', rate: '0.000061234567891234' });
    await setRate({ currency: 'IDR', date: '2024-01-02', rate: '0.000000004' });
    // 4,898,765.43129872 and three days of 0.000000004, each of which alone would round to nothing.
    expect((await converted()).netPnl).toBe('4898765.43129873');
  });

  it.each([
    [{ rate: '0' }, 'rate'],
    [{ rate: '-1' }, 'rate'],
    [{ rate: '1,10' }, 'rate'],
    [{ rate: '1e13' }, 'rate'],
    [{ date: '2024-02-30' }, 'date'],
    [{ currency: 'USD' }, 'currency'],
    [{ currency: 'YEN' }, 'currency'],
  ])('is refused with %o', async (body, field) => {
    expect(await setRate(body)).toMatchObject({ status: 400, body: { error: { field } } });
    expect((await head.call('GET /api/v1/rates')).currencies).toEqual([]);
  });

  it('leaves each change in the desk’s history', async () => {
    await setRate({});
    await setRate({ rate: '0.008' });
    await head.call('DELETE /api/v1/rates/{currency}', { params: { currency: 'JPY' } });
    const [first, second] = ['0.007', '0.008'].map((rate) => `1 JPY = ${rate} USD from 1 Jan 2024`);
    expect((await head.call('GET /api/v1/desk/changes')).changes).toMatchObject([
      { from: second, to: null },
      { from: first, to: second },
      { from: null, to: first },
    ]);
  });

  it('is not read again after a trade', async () => {
    await addResults(head, 'Yen', [1000], { currency: 'JPY' });
    await setRate({});
    await converted();
    await database().write(({ db }) => db.rate.deleteMany());
    await logTrade(head, { strategy: 'Yen', pnl: '1000' });
    expect((await converted()).netPnl).toBe('14');
  });
});

describe('rates from a series', () => {
  it('need its direction, keep typed rates, and replace those taken before', async () => {
    await addResults(head, 'Yen', [1000, 1000, 1000], { currency: 'JPY' });
    const seriesId = await saveSeries([125, 160, 150]);
    await setRate({ date: '2024-01-02' });
    expect(await take({ seriesId })).toMatchObject({ status: 400, body: { error: { field: 'inverted' } } });

    expect((await take({ seriesId, inverted: false })).body).toEqual({ taken: 2, keptTyped: 1 });
    expect(await listed()).toEqual(['150', '0.007', '125']);
    await take({ seriesId, inverted: true });
    expect(await listed()).toEqual(['0.00666666666667', '0.007', '0.008']);
    expect((await converted()).netPnl).toBe('21.66666667');
  });

  it('are all used, however many there are', async () => {
    await addResults(head, 'Yen', Array(1001).fill(1), { currency: 'JPY' });
    await take({ seriesId: await saveSeries(Array.from({ length: 1001 }, (_, day) => day + 1)), inverted: false });
    expect((await converted()).netPnl).toBe(String((1001 * 1002) / 2));
  });

  it('are refused whole if one price cannot be a rate', async () => {
    const { status, body } = await take({ seriesId: await saveSeries([125, 2e12, 150]), inverted: false });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('2 Jan 2024')]);
    expect(await listed()).toEqual([]);
  });
});
