import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { tenuresOf } from '../../lib/domain/ledger/tenures';
import { dayToIso } from '../../lib/domain/time/calendar';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import {
  addDays,
  addRecord,
  addStrategy,
  changeStrategy,
  latestTradeOf,
  logTrade,
  moveTrade,
  standingOf,
  voidTrade,
} from '../support/desk';
import { csv, importText, records, undoImport } from '../support/import';

useFreshDesk();

let head: Person, ana: Person, bo: Person;
beforeEach(async () => {
  [head, ana, bo] = [await person('head'), await person('trader', 'ana'), await person('trader', 'bo')];
});
afterEach(() => void vi.useRealTimers());

const board = (query = {}) => head.call('GET /api/v1/leaderboard', { query });
const remove = (by: Person, { id }: { id: number }) => by.send('DELETE /api/v1/strategies/{id}', { params: { id } });
const changeAll = (body: object) => head.send('PATCH /api/v1/strategies', { body: { reason: 'Tidying', ...body } });
const changesOf = async ({ id }: { id: number }) =>
  (await head.call('GET /api/v1/strategies/{id}/changes', { params: { id } })).changes;

describe('deleting', () => {
  it('frees the name, and keeps the history of its trades', async () => {
    const report = await importText(head, csv('closed_at,pnl', '2024-01-02T10:00Z,5'));
    const strategy = { id: report.strategies[0].id! };
    const trade = await latestTradeOf(head, strategy);
    await changeStrategy(head, strategy, { worstDay: '10' });
    expect((await remove(head, strategy)).body.error.message).toContain('"S" still has trades');
    await undoImport(head, report);

    expect((await remove(head, strategy)).body).toEqual({ deleted: 1 });
    expect((await remove(head, strategy)).status).toBe(404);
    expect((await board()).total).toBe(0);
    const { history } = await head.call('GET /api/v1/trades/{id}', { params: { id: trade.id } });
    expect(history).toMatchObject([{ trade: { strategy: 'S', pnl: '5' } }, { kind: 'undo' }]);
    expect((await addStrategy(head, 'S')).id).not.toBe(strategy.id);
  });

  it('takes several, or none if one has a trade at any stage', async () => {
    const ids = [];
    for (const name of ['A', 'B', 'C']) ids.push((await addStrategy(head, name)).id);
    await logTrade(head, { strategy: 'C', pnl: '1', stage: 'backtest' });
    expect((await head.send('POST /api/v1/strategies/delete', { body: { ids } })).status).toBe(409);
    expect((await board()).total).toBe(3);
    await head.call('POST /api/v1/strategies/delete', { body: { ids: ids.slice(0, 2) } });
    expect(Object.keys(await records(head))).toEqual(['C']);
  });

  it('is open to a trader only for their own strategy that was never live', async () => {
    const [idea, flop] = [await addStrategy(ana, 'Idea'), await addStrategy(ana, 'Flop')];
    await voidTrade(ana, await logTrade(ana, { strategy: 'Idea', pnl: '-1', stage: 'paper' }));
    await voidTrade(ana, await logTrade(ana, { strategy: 'Flop', pnl: '-1' }));
    const tries = [await remove(bo, idea), await remove(ana, flop), await remove(ana, idea), await remove(head, flop)];
    expect(tries.map(({ status }) => status)).toEqual([403, 403, 200, 200]);
  });
});

describe('archiving', () => {
  it('retires and hides a strategy, and changes neither the ranks, the desk prior nor the count of luck', async () => {
    const ids = [];
    for (let at = 0; at < 10; at++) ids.push((await addDays(head, `S${at}`, 20 - at, 10 + at, { breakEven: 0.5 })).id);
    const before = await head.call('GET /api/v1/shrinkage');
    expect((await changeAll({ ids: [ids[0], ids[9]], archived: true })).body).toEqual({ changed: 2 });

    const after = await head.call('GET /api/v1/shrinkage');
    expect(after.deskPrior).toMatchObject({ ...before.deskPrior, strategies: 10 });
    expect(after.expectedByLuck).toBe(before.expectedByLuck);
    const shown = await board();
    expect([shown.archived, shown.strategies.map(({ rank }) => rank)]).toEqual([2, [2, 3, 4, 5, 6, 7, 8, 9]]);
    expect((await board({ archived: 'only' })).strategies).toMatchObject([{ name: 'S0' }, { name: 'S9' }]);
    expect((await head.call('GET /api/v1/strategies')).strategies).toHaveLength(8);
    expect((await head.call('GET /api/v1/decisions')).decisions).toMatchObject([
      { to: 'retired', reason: 'Tidying', strategy: { name: 'S9' }, figures: { wins: 11 } },
      { to: 'retired', reason: 'Tidying', strategy: { name: 'S0' }, figures: { wins: 20 } },
    ]);
  });

  it('needs a head and a reason, and ends on reinstating', async () => {
    const { id } = await addStrategy(ana, 'A');
    const archive = (by: Person, body: object) =>
      by.send('PATCH /api/v1/strategies/{id}', { params: { id }, body: { archived: true, ...body } });
    expect((await archive(ana, { reason: 'Lost' })).status).toBe(403);
    expect((await archive(head, {})).body.error.field).toBe('reason');
    expect((await archive(head, { status: 'active' })).body.error.field).toBe('status');
    await archive(head, { reason: 'Lost' });
    expect(await changeStrategy(head, { id }, { status: 'active', reason: 'Again' })).toMatchObject({
      archived: false,
    });
  });

  it.each([
    ['logged', () => Promise.all(['-2', '-3'].map((pnl) => logTrade(ana, { strategy: 'S', pnl })))],
    ['imported', () => importText(ana, csv('closed_at,pnl', '2024-01-02T10:00Z,-5'))],
    ['moved', async () => moveTrade(ana, await logTrade(ana, { strategy: 'T', pnl: '-5' }), { strategy: 'S' })],
  ])('ends when a trade is %s there', async (_, arrive) => {
    const strategy = await addStrategy(ana, 'S');
    await addStrategy(ana, 'T');
    await changeStrategy(head, strategy, { archived: true, reason: 'Over' });
    await arrive();
    expect((await board({ search: 'S' })).strategies).toMatchObject([{ netPnl: '-5', status: 'retired' }]);
    expect((await changesOf(strategy)).filter(({ to }) => to === 'false')).toMatchObject([{ author: 'ana' }]);
  });
});

describe('changing several', () => {
  it('is all or none', async () => {
    const ids = [(await addStrategy(head, 'A')).id, (await addStrategy(head, 'B', { currency: 'EUR' })).id];
    const refusals = [
      await changeAll({ ids, status: 'paused', worstDay: '500' }),
      await changeAll({ ids: [...ids, 99], status: 'paused' }),
      await changeAll({ ids: Array.from({ length: 1001 }, (_, at) => at + 1), status: 'paused' }),
      await changeAll({ ids }),
    ];
    expect(refusals.map(({ body }) => body.error.message)).toEqual([
      expect.stringContaining('cannot serve EUR and USD'),
      'There is no strategy 99.',
      expect.stringContaining('at most 1000'),
      expect.stringContaining('Give an ownerId'),
    ]);
    expect((await board({ status: 'active' })).total).toBe(2);

    await changeAll({ ids: [ids[0]], worstDay: '500' });
    await changeAll({ ids, status: 'paused', ownerId: ana.id });
    expect((await board({ status: 'paused', ownerId: ana.id })).strategies).toMatchObject([
      { worstDay: '500' },
      { worstDay: null },
    ]);
  });

  it('keeps each decision with its own strategy, over many', async () => {
    const rows = Array.from({ length: 120 }, (_, at) => `S${at},2024-01-02T10:00Z,${at + 1}`);
    const report = await importText(head, csv('strategy,closed_at,pnl', ...rows), { strategy: undefined });
    const ids = report.strategies.map(({ id }) => id!);
    await changeAll({ ids: ids.slice(0, 10), status: 'paused' });
    expect((await changeAll({ ids, status: 'paused' })).body).toEqual({ changed: 110 });
    const { decisions } = await head.call('GET /api/v1/decisions');
    expect(
      decisions.map(({ strategy, figures }) => `${strategy.name},2024-01-02T10:00Z,${figures.netPnl}`).sort(),
    ).toEqual(rows.sort());
  });
});

describe('credit', () => {
  const on = (date: string) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${date}T12:00Z`) });

  /** Each owner, with their last day unless they own it still. */
  async function credited({ id }: { id: number }) {
    const names = new Map([head, ana, bo].map((each) => [each.id, each.name]));
    return tenuresOf(await database().read.strategy.findUniqueOrThrow({ where: { id } })).map(
      ({ ownerId, last }) => `${names.get(ownerId!) ?? 'nobody'}${last === Infinity ? '' : ` ${dayToIso(last)}`}`,
    );
  }

  it('stays with a trader through yesterday, or through today if they have traded', async () => {
    on('2025-03-10');
    const [quiet, busy] = [await addDays(ana, 'Quiet', 1, 1), await addRecord(ana, 'Busy', 0, 1)];
    await changeAll({ ids: [quiet.id, busy.id], ownerId: bo.id });
    expect(await credited(quiet)).toEqual(['ana 2025-03-09', 'bo']);
    expect(await credited(busy)).toEqual(['ana 2025-03-10', 'bo']);
  });

  it('moves from a head who imported it, or when asked, but never from an earlier trader', async () => {
    on('2025-03-10');
    const strategy = await addDays(head, 'A', 1, 1);
    await changeStrategy(head, strategy, { ownerId: bo.id });
    await changeStrategy(head, strategy, { ownerId: ana.id, pastResults: 'move' });
    expect(await credited(strategy)).toEqual(['ana']);
    expect((await changesOf(strategy))[0]).toMatchObject({ setting: 'pastResults', from: 'bo', to: 'ana' });

    await changeStrategy(head, strategy, { ownerId: null });
    on('2025-04-01');
    await changeStrategy(head, strategy, { ownerId: bo.id });
    expect(await credited(strategy)).toEqual(['ana 2025-03-09', 'bo']);
    await changeStrategy(head, strategy, { ownerId: ana.id, pastResults: 'move' });
    expect(await credited(strategy)).toEqual(['ana']);
  });

  it('stays with someone who is disabled, whose strategies go in the same write', async () => {
    on('2025-03-10');
    const strategy = await addDays(ana, 'A', 1, 1);
    const disable = (handTo: string) =>
      head.send('PATCH /api/v1/users/{id}', { params: { id: ana.id }, body: { disabled: true, handTo } });
    expect((await disable(ana.id)).body.error.field).toBe('handTo');
    expect((await standingOf(ana, strategy)).owner).toBe('ana');

    expect((await disable(bo.id)).body.disabled).toBe(true);
    expect(await credited(strategy)).toEqual(['ana 2025-03-09', 'bo']);
    expect((await board()).owners).toEqual([{ id: bo.id, name: 'bo', active: 1 }]);
  });
});
