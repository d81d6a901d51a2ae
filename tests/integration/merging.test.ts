import { beforeEach, expect, it, vi } from 'vitest';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addStrategy, changeStrategy, correctTrade, logTrade, voidTrade } from '../support/desk';
import { csv, importText, questionsFor, records, tradesOf, undoImport, withLikelyAnswers } from '../support/import';

useFreshDesk();

let head: Person;
beforeEach(async () => {
  head = await person('head');
});

function merge({ id }: { id: number | null }, into: string, body = {}, headers = {}) {
  return head.send('POST /api/v1/strategies/{id}/merge', {
    params: { id },
    body: { into, reason: 'Same idea', ...body },
    headers,
  });
}

it('moves every stage as one change, keeps positions apart, and answers a repeat alike', async () => {
  const [a, b] = [await addStrategy(head, 'A'), await addStrategy(head, 'B')];
  const loss = await logTrade(head, { strategy: 'A', pnl: '-4', positionId: '1' });
  await logTrade(head, { strategy: 'A', pnl: '1', positionId: '1' });
  await logTrade(head, { strategy: 'A', pnl: '7', stage: 'paper', positionId: '1' });
  await voidTrade(head, await logTrade(head, { strategy: 'A', pnl: '100' }));
  await logTrade(head, { strategy: 'B', pnl: '10', positionId: '1' });

  const key = { 'idempotency-key': 'merge' };
  const { body } = await merge(a, 'b', {}, key);
  expect(body).toMatchObject({ into: { id: b.id }, moved: 3, renamedPositions: 1 });
  expect((await merge(a, 'b', {}, key)).body).toEqual(body);
  expect([await records(head), await records(head, 'paper')]).toEqual([{ B: '1-1-0 7 USD' }, { B: '1-0-0 7 USD' }]);
  expect(await database().read.change.count({ where: { kind: 'move' } })).toBe(1);
  expect((await head.call('GET /api/v1/trades/{id}', { params: { id: loss.id } })).history).toMatchObject([
    { trade: { strategy: 'A' } },
    { kind: 'move', reason: 'Same idea', trade: { strategy: 'B', positionId: '1 (A)' } },
  ]);
  expect((await head.call('GET /api/v1/strategies/{id}/changes', { params: { id: b.id } })).changes).toMatchObject([
    { setting: 'mergedFrom', from: 'A', to: 'B' },
  ]);
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
});

it('names the cause of a refusal, and moves nothing', async () => {
  const a = await addStrategy(head, 'A');
  await addStrategy(head, 'B');
  await addStrategy(head, 'Euro', { currency: 'EUR' });
  await logTrade(head, { strategy: 'A', pnl: '1' });
  for (const strategy of ['A', 'B']) await logTrade(head, { strategy, pnl: '2', externalId: 'x7', stage: 'paper' });
  const causes = {
    a: 'into itself',
    Euro: 'is in EUR',
    Nope: 'no strategy named',
    B: '1 paper external id, such as "x7"',
  };
  for (const [into, cause] of Object.entries(causes))
    expect((await merge(a, into)).body.error.message).toContain(cause);
  expect(await records(head)).toMatchObject({ A: '1-0-0 1 USD', B: '0-0-0 0 USD' });
});

it("moves a trader's live P&L to someone else only when told to, even after a handover", async () => {
  const [ana, bo] = [await person('trader', 'ana'), await person('trader', 'bo')];
  const [a, own] = [await addDays(ana, 'A', 0, 2), await addDays(bo, 'Own', 1, 0, { win: 9 })];
  await addStrategy(bo, 'B');
  await changeStrategy(head, a, { ownerId: bo.id });
  expect((await merge(own, 'B')).status).toBe(200);
  expect((await merge(a, 'B')).body.error.message).toMatch(/from ana to bo.*pastResults: "move"/);
  expect((await merge(a, 'B', { pastResults: 'move' })).body.moved).toBe(2);
});

it.each([
  ['the merged strategy', 'A', { B: '1-2-0 -6 USD', C: '0-0-0 0 USD' }],
  ['the other', 'B', { B: '1-2-0 -6 USD', C: '0-0-0 0 USD' }],
  ['a third', 'C', { B: '1-1-0 -1 USD', C: '0-1-0 -5 USD' }],
])('counts a trade that %s gets while the merge is planned', async (_, strategy, expected) => {
  const a = await addDays(head, 'A', 1, 1, { loss: -2 });
  for (const name of ['B', 'C']) await addStrategy(head, name);
  const snapshot = database().snapshot.bind(database());
  vi.spyOn(database(), 'snapshot').mockImplementationOnce(async (work) => {
    const plan = await snapshot(work);
    await logTrade(head, { strategy, pnl: '-5' });
    return plan;
  });
  await merge(a, 'B');
  expect(await records(head)).toEqual(expected);
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
});

it.each(['note', 'external_id'])(
  'doubles nothing when a file with a column %s comes again, two merges on',
  async (column) => {
    const rows = ['2024-02-01T10:00Z,5,a', '2024-02-02T10:00Z,-3,b', '2024-02-03T10:00Z,8,c'];
    const file = (...more: string[]) => csv(`closed_at,pnl,${column}`, ...rows, ...more);
    const report = await importText(head, file(), { strategy: 'A' });
    const [mistyped, , unfilled] = await tradesOf(head, report);
    await correctTrade(head, mistyped, { pnl: '50' });
    await voidTrade(head, unfilled);
    const b = await addStrategy(head, 'B');
    await addDays(head, 'C', 400, 0);
    await merge(report.strategies[0], 'B');
    await merge(b, 'C');

    const longer = file('2024-02-04T10:00Z,-1,d');
    const questions = await questionsFor(head, longer, { strategy: 'A' });
    expect(questions[0].text).toContain('"C" already holds 3 of the 4 trades');
    expect(await importText(head, longer, withLikelyAnswers(questions))).toMatchObject({ added: 1, duplicates: 3 });
    expect(await records(head)).toEqual({ C: '401-2-0 446 USD' });
  },
);

it('leaves merged trades where they are when their import is undone, which other traders still cannot do', async () => {
  const file = csv('closed_at,pnl', '2024-02-01T10:00Z,5', '2024-02-02T10:00Z,-3');
  const report = await importText(head, file, { strategy: 'A' });
  await addStrategy(head, 'B');
  await merge(report.strategies[0], 'B');
  await expect(undoImport(await person('trader'), report)).rejects.toThrow('403');
  expect((await undoImport(head, report)).undone).toMatchObject({ kept: 2 });
  expect(await importText(head, file, { strategy: 'B' })).toMatchObject({ added: 0 });
  expect(await records(head)).toEqual({ B: '1-1-0 2 USD' });
});
