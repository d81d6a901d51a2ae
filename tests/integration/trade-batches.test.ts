import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, changeStrategy, logTrade, standingOf, voidTrade } from '../support/desk';

useFreshDesk();

const BATCH = 'POST /api/v1/trades/batch';
const WIN = { strategy: 'Carry', pnl: '2' };
let head: Person;
let carry: { id: number };

beforeEach(async () => {
  head = await person('head');
  carry = await addStrategy(head, 'Carry');
});
afterEach(async () => {
  vi.restoreAllMocks();
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
});

async function send(trades: unknown[], headers = {}) {
  const { status, body } = await head.send(BATCH, { body: { trades }, headers });
  return { status, ...body };
}

it('stores 5,000 trades over several strategies', async () => {
  const pairs = await addStrategy(head, 'Pairs');
  const trades = Array.from({ length: 5000 }, (_, at) => ({
    ...(at % 5 ? WIN : { strategy: 'pairs', pnl: '-0.1' }),
    closedAt: `2025-03-${10 + (at % 20)}`,
    externalId: `fill-${at}`,
  }));
  expect(await send(trades)).toEqual({ status: 201, added: 5000, duplicates: 0 });
  expect(await send(trades)).toEqual({ status: 201, added: 0, duplicates: 5000 });
  expect(await standingOf(head, carry)).toMatchObject({ wins: 4000, losses: 0, netPnl: '8000' });
  expect(await standingOf(head, pairs)).toMatchObject({ wins: 0, losses: 1000, netPnl: '-100' });
});

it.each<[unknown, number, string]>([
  [{ ...WIN, pnl: 'NaN' }, 400, 'trades.1.pnl'],
  [{ ...WIN, closed_at: '2025-03-03' }, 400, 'trades.1.closed_at'],
  [{ ...WIN, closedAt: '2999-01-01' }, 400, 'trades.1.closedAt'],
  [{ ...WIN, outcome: 'loss' }, 400, 'trades.1.outcome'],
  [{ strategy: 'Carry', outcome: 'loss', positionId: 'P' }, 400, 'trades.1.positionId'],
  [null, 400, 'trades.1'],
  [{ ...WIN, strategy: 'Cary' }, 404, 'trades.1.strategy'],
  [{ ...WIN, pnl: '3', externalId: 'A' }, 409, 'trades.1.externalId'],
])('stores nothing, and names the fault, of %j', async (bad, status, field) => {
  const answer = await send([{ ...WIN, positionId: 'P', externalId: 'A' }, bad, WIN]);
  expect(answer).toMatchObject({ status, error: { field, details: { index: 1 } } });
  expect(answer.error.message).toMatch(new RegExp(`^${field}: \\S`));
  expect(await database().read.entry.count()).toBe(0);
});

it('refuses too many trades or bytes', async () => {
  expect(await send(Array(5001).fill(WIN))).toMatchObject({ status: 413, error: { field: 'trades' } });
  expect(await send(['x'.repeat(8 * 2 ** 20)])).toMatchObject({ status: 413, error: { field: 'body' } });
});

it('treats an external id as a single trade does', async () => {
  const [a, b] = ['A', 'B'].map((externalId) => ({ ...WIN, externalId }));
  const logged = await logTrade(head, a);
  expect(await send([a, b, b, { ...b, stage: 'paper' }])).toEqual({ status: 201, added: 2, duplicates: 2 });
  expect(await logTrade(head, b)).toMatchObject({ duplicate: true });
  expect((await send([{ ...a, pnl: '3' }])).error.message).toContain(`is trade ${logged.id}, which has other values`);
  await voidTrade(head, logged);
  expect((await send([a])).error.message).toContain('has since been voided');
});

it('knows a repeat by its key, however its fields are ordered', async () => {
  const key = { 'idempotency-key': 'night-1' };
  const first = await send([WIN], key);
  expect(await send([{ pnl: 2, strategy: 'Carry' }], key)).toEqual(first);
  expect(await send([WIN, WIN], key)).toMatchObject({ status: 409, error: { field: 'Idempotency-Key' } });
  expect(await database().read.entry.count()).toBe(1);
});

it.each<[string, () => Promise<unknown>, object, string]>([
  ['one of its trades is logged', () => logTrade(head, { ...WIN, externalId: 'A' }), { added: 1, duplicates: 1 }, '4'],
  ['its strategy is renamed', () => changeStrategy(head, carry, { name: 'Roll' }), { status: 404 }, '0'],
  [
    'another strategy trades',
    () => addStrategy(head, 'Pairs').then(() => logTrade(head, { strategy: 'Pairs', pnl: '1' })),
    { added: 2 },
    '4',
  ],
])('is right when %s while it waits for the lock', async (_, meanwhile, answer, netPnl) => {
  const { write } = database();
  vi.spyOn(database(), 'write').mockImplementationOnce((...args) => meanwhile().then(() => write(...args)));
  expect(await send([{ ...WIN, externalId: 'A' }, WIN])).toMatchObject(answer);
  expect(await standingOf(head, carry)).toMatchObject({ netPnl });
});

it('is reviewed and undone as an import, and can then be sent again', async () => {
  await head.call('POST /api/v1/reviews', { body: {} });
  const trades = ['A', 'B'].map((externalId) => ({ ...WIN, externalId, closedAt: '2025-03-03' }));
  await send(trades);
  const { lateEntries, backdatedImports } = await head.call('GET /api/v1/review');
  expect(lateEntries.total).toBe(0);
  expect(backdatedImports.imports).toMatchObject([{ trades: 2, netPnl: '4', fileName: 'API batch' }]);

  await head.call('POST /api/v1/imports/{id}/undo', { params: { id: backdatedImports.imports[0].importId }, body: {} });
  expect(await standingOf(head, carry)).toMatchObject({ trades: 0 });
  expect(await send(trades)).toMatchObject({ added: 2 });
});
