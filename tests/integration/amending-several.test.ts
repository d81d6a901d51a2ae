import { beforeEach, expect, test } from 'vitest';
import { database } from '../../lib/db/database';
import { person, type Caller, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, correctTrade, logTrade } from '../support/desk';
import { records } from '../support/import';

useFreshDesk();
let head: Person;
beforeEach(async () => {
  head = await person('head');
  for (const name of ['A', 'B', 'C']) await addStrategy(head, name);
});

const log = (strategy: string, pnl: string, facts = {}) => logTrade(head, { strategy, pnl, ...facts });

function amend(kind: 'move' | 'void', held: { id: number; revision: number }[], options = {}, by: Caller = head) {
  const trades = held.map(({ id, revision }) => ({ id, revision }));
  return by.send(`POST /api/v1/trades/${kind}`, { body: { trades, reason: 'Misfiled', ...options } });
}

test('trades of several strategies move as one change, and those already there stay', async () => {
  const trades = [await log('A', '5'), await log('B', '-2'), await log('C', '1')];
  expect((await amend('move', trades, { strategy: 'C' })).body).toEqual({ changed: 2 });
  expect(await records(head)).toMatchObject({ A: '0-0-0 0 USD', B: '0-0-0 0 USD', C: '2-1-0 4 USD' });
  expect(await database().read.change.findMany({ where: { kind: 'move' } })).toMatchObject([{ reason: 'Misfiled' }]);
});

test('one stale, forbidden or clashing trade stops them all', async () => {
  const trader = await person('trader');
  await addStrategy(head, 'Own', { ownerId: trader.id });
  await addStrategy(head, 'Yen', { currency: 'JPY' });
  const [own, stale] = [await log('Own', '1'), await log('A', '1')];
  const twins = [await log('A', '1', { externalId: 'e' }), await log('B', '1', { externalId: 'e' })];
  await correctTrade(head, stale, { pnl: '2' });
  const before = await records(head);

  const conflict = await amend('void', [own, stale]);
  expect([conflict.status, conflict.body.error.message]).toEqual([
    409,
    expect.stringContaining(`corrected trade ${stale.id}`),
  ]);
  const tooMany = Array.from({ length: 1001 }, (_, index) => ({ id: index + 1, revision: index + 1 }));
  const refusals = [
    await amend('void', [own, twins[0]], {}, trader),
    await amend('move', [own], { strategy: 'A' }, trader),
    await amend('move', twins, { strategy: 'C' }),
    await amend('move', [own, twins[0]], { strategy: 'B' }),
    await amend('move', [own], { strategy: 'Yen' }),
    await amend('void', [own, own]),
    await amend('void', [{ id: own.id, revision: twins[0].revision }]),
    await amend('void', tooMany),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([403, 403, 409, 409, 400, 400, 400, 400]);
  expect(await records(head)).toEqual(before);
});

test('a position is neither split nor joined without being asked', async () => {
  const part = { positionId: 'P' };
  const [gain, loss] = [await log('A', '5', part), await log('A', '-8', part), await log('A', '1', part)];
  const other = await log('B', '4', part);
  expect((await amend('void', [loss])).body.error).toMatchObject({ field: 'positions', details: { otherParts: 2 } });
  expect((await amend('void', [loss], { positions: 'split' })).body).toEqual({ changed: 1 });
  expect(await records(head)).toMatchObject({ A: '1-0-0 6 USD' });

  const whole = { positions: 'whole' };
  expect((await amend('move', [gain], { ...whole, strategy: 'B' })).body.error.field).toBe('join');
  expect((await amend('move', [gain, other], { ...whole, strategy: 'C' })).body.error.field).toBe('join');
  expect((await amend('move', [gain, other], { ...whole, strategy: 'C', join: true })).body).toEqual({ changed: 3 });
  expect(await records(head)).toMatchObject({ A: '0-0-0 0 USD', C: '1-0-0 10 USD' });
});
