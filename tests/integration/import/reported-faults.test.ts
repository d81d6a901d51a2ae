import { beforeEach, describe, expect, test } from 'vitest';
import { person, type Person } from '../../support/api';
import { useFreshDesk } from '../../support/database';
import { csv, importText, records, sendFile, tradesOf } from '../../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
});

describe('faults that users of similar tools have reported', () => {
  test('day and month order is decided for the whole file', async () => {
    const report = await importText(head, csv('close_time,pnl', '12/01/2025,10', '12/31/2025,-5'));
    expect((await tradesOf(head, report)).map((trade) => trade.closedAt.slice(0, 10))).toEqual([
      '2025-12-01',
      '2025-12-31',
    ]);
  });

  test('an order that nothing decides is asked for', async () => {
    const file = csv('close_time,pnl', '12/01/2025,10');
    expect(await sendFile(head, file)).toMatchObject({ status: 400, body: { error: { field: 'dateOrder' } } });
    expect((await importText(head, file, { dateOrder: 'dmy' })).firstClose).toBe('2025-01-12T00:00:00.000Z');
  });

  test('a decimal comma is no thousands separator', async () => {
    await importText(head, csv('close_time;pnl', '2025-03-03 10:00;41,20 $', '2025-03-03 11:00;-1 012,50 $'));
    expect(await records(head)).toEqual({ S: '1-1-0 -971.3 USD' });
  });

  test('parentheses are negative', async () => {
    await importText(head, csv('close_time,pnl', '2025-03-03,$50.00', '2025-03-04,($20.00)', '2025-03-05,$(45.00)'));
    expect(await records(head)).toEqual({ S: '1-2-0 -15 USD' });
  });

  test('identical rows are all kept, once', async () => {
    const fill = '2025-03-03 10:00:00,MNQ,long,12';
    const file = csv('account,close_time,symbol,side,pnl', `A,${fill}`, `A,${fill}`, `B,${fill}`);
    expect(await importText(head, file)).toMatchObject({ added: 3, duplicates: 0 });
    expect(await importText(head, file)).toMatchObject({ added: 0, duplicates: 3 });
    expect(await records(head)).toEqual({ S: '3-0-0 36 USD' });
  });

  test('scale-outs are one position', async () => {
    const exits = ['35,MNQ,short,10', '40,MNQ,short,10', '50,MNQ,short,-50'].map(
      (exit) => `2025-03-03 09:30,2025-03-03 09:${exit}`,
    );
    expect(await importText(head, csv('entry_time,close_time,symbol,side,pnl', ...exits))).toMatchObject({
      trades: 3,
      positions: 1,
    });
    expect(await records(head)).toEqual({ S: '0-1-0 -30 USD' });
  });

  test('a partial exit counts on its day, and the opening fill not at all', async () => {
    const file = csv(
      'Symbol,DateTime,Quantity,Open/CloseIndicator,FifoPnlRealized',
      'XYZ,20250303;100000,10,O,0',
      'XYZ,20250306;100000,-4,C,38.5',
    );
    expect(await importText(head, file)).toMatchObject({ skipped: 1, firstClose: '2025-03-06T15:00:00.000Z' });
    expect(await records(head)).toEqual({ S: '1-0-0 38.5 USD' });
  });

  test("a day is the desk's day", async () => {
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Europe/Paris' } });
    const { strategies } = await importText(head, csv('close_time,pnl', '2025-06-30T22:30:00Z,10'));
    const path = await head.call('GET /api/v1/strategies/{id}/path', { params: { id: strategies[0].id! } });
    expect([path.points[0].date, path.pnl[0].date]).toEqual(['2025-07-01', '2025-07-01']);
  });

  test('break-even trades are counted', async () => {
    await importText(
      head,
      csv('close_time,pnl', '2025-03-03,10', '2025-03-04,0.00', '2025-03-05,-0.00', '2025-03-06,-4'),
    );
    expect((await head.call('GET /api/v1/leaderboard')).strategies).toMatchObject([
      { trades: 4, wins: 1, losses: 1, scratches: 2, rawHitRate: 0.5 },
    ]);
  });

  test('fees come off a gross P&L, and a band makes scratches of the result', async () => {
    const { strategies } = await importText(
      head,
      csv('close_time,gross_pnl,fees', '2025-03-03,0,1.24', '2025-03-04,1.00,1.24', '2025-03-05,1.24,1.24'),
    );
    expect(await records(head)).toEqual({ S: '0-2-1 -1.48 USD' });
    await head.call('PATCH /api/v1/strategies/{id}', {
      params: { id: strategies[0].id! },
      body: { scratchBand: '1.25' },
    });
    expect(await records(head)).toEqual({ S: '0-0-3 -1.48 USD' });
  });

  test('commission is not taken twice', async () => {
    const file = csv(
      'Exit time,Profit,Cum. net profit,Commission',
      '3/13/2025 9:35:00 AM,$1.00,$1.00,$4.00',
      '3/14/2025 9:35:00 AM,$46.00,$47.00,$4.00',
    );
    expect((await importText(head, file)).ownTotal).toEqual({ amount: '47', agrees: true });
    expect(await records(head)).toEqual({ S: '2-0-0 47 USD' });
  });
});
