import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addRecord, addStrategy, logTrade } from '../support/desk';
import { inSecondProcess } from './second-process';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const board = (query = {}) => head.call('GET /api/v1/leaderboard', { query });
const ranking = async (query = {}) => (await board(query)).strategies.map(({ rank, name }) => `${rank} ${name}`);

describe('the leaderboard', () => {
  it('ranks by the chosen prior and figure', async () => {
    await addRecord(head, 'Lucky', 9, 1);
    await addRecord(head, 'Long', 110, 90);
    // Sceptical: P(edge) 0.78 against 0.88, shrunk 59/110 against 160/300. Flat: P(edge) 0.99 against 0.92.
    expect(await ranking()).toEqual(['1 Long', '2 Lucky']);
    expect(await ranking({ sort: 'shrunk' })).toEqual(['1 Lucky', '2 Long']);
    expect(await ranking({ prior: 'flat' })).toEqual(['1 Lucky', '2 Long']);
  });

  it('breaks ties by name, and lists records with no decided trade last and unranked', async () => {
    await addStrategy(head, 'Absent');
    await logTrade(head, { strategy: 'Absent', pnl: '0' });
    await addRecord(head, 'Loser', 0, 5);
    await addRecord(head, 'Beta', 3, 1);
    await addRecord(head, 'alpha', 3, 1);
    expect(await ranking()).toEqual(['1 alpha', '2 Beta', '3 Loser', 'null Absent']);
  });

  it('filters and pages without changing ranks, and never pools stages', async () => {
    const trader = await person('trader');
    await addRecord(head, 'Carry G10', 3, 0);
    await addRecord(trader, 'Carry EM', 2, 0);
    const { id } = await addRecord(head, '100% pairs', 1, 0);
    await head.call('PATCH /api/v1/strategies/{id}', { params: { id }, body: { status: 'paused', reason: 'Thin' } });
    await Promise.all([1, 2, 3, 4].map(() => logTrade(head, { strategy: '100% pairs', pnl: '1', stage: 'paper' })));

    expect(await ranking({ search: 'cARRY' })).toEqual(['1 Carry G10', '2 Carry EM']);
    expect(await ranking({ search: '%' })).toEqual(['3 100% pairs']);
    expect(await ranking({ ownerId: trader.id })).toEqual(['2 Carry EM']);
    expect(await ranking({ status: 'paused' })).toEqual(['3 100% pairs']);
    expect(await ranking({ stage: 'paper' })).toEqual(['1 100% pairs', 'null Carry EM', 'null Carry G10']);
    expect(await board({ limit: 1, offset: 1, from: '', to: '' })).toMatchObject({
      total: 3,
      strategies: [{ rank: 2 }],
    });
  });

  it("centres the sceptical prior on the strategy's break-even", async () => {
    await addRecord(head, 'Trend', 6, 2, { breakEven: 0.25 });
    expect((await board()).strategies[0]).toMatchObject({ flat: { a: 7, b: 3 }, sceptical: { a: 31, b: 77 } });
  });

  it('shows each kind of write by another process straight away', async () => {
    const { id } = await addRecord(head, 'Carry', 1, 0);
    const rename = { params: { id: head.id }, body: { name: 'Desk head' } };
    const writes: [() => Promise<unknown>, object[]][] = [
      [() => logTrade(head, { strategy: 'Carry', pnl: '-3' }), [{ wins: 1, losses: 1, netPnl: '-2' }]],
      [
        () => head.call('PATCH /api/v1/strategies/{id}', { params: { id }, body: { scratchBand: '1' } }),
        [{ wins: 0, scratches: 1 }],
      ],
      [() => head.call('PATCH /api/v1/users/{id}', rename), [{ owner: 'Desk head' }]],
      [() => addStrategy(head, 'Pairs'), [{ name: 'Carry' }, { name: 'Pairs' }]],
    ];
    await board();
    for (const [write, expected] of writes) {
      await inSecondProcess(write);
      expect((await board()).strategies).toMatchObject(expected);
    }
  });

  it('never reads the trades: it answers with their table gone', async () => {
    const { id } = await addRecord(head, 'Carry', 3, 1);
    await database().write(({ db }) => db.$executeRawUnsafe('ALTER TABLE "Entry" RENAME TO "Hidden"'));
    expect((await board()).strategies).toMatchObject([{ wins: 3, losses: 1, netPnl: '2' }]);
    expect((await head.send('GET /api/v1/strategies/{id}/trades', { params: { id } })).status).toBe(500);
  });
});
