import { expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import reference from '../fixtures/sizing.json';
import { person, type Caller } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addResults, addStrategy, changeStrategy, decide, importDays } from '../support/desk';
import { expectNear } from '../support/near';
import { runFromSource } from '../support/processes';

useFreshDesk();

const repeated = <T>(pattern: T[], days: number) =>
  Array.from({ length: days }, (_, day) => pattern[day % pattern.length]);

async function sizesOf(by: Caller) {
  const sizing = await by.call('GET /api/v1/sizing');
  return { ...sizing, of: Object.fromEntries(sizing.strategies.map((row) => [row.name, row])) };
}

it('matches the desk worked with SciPy, through the API and the command line', async () => {
  const head = await person('head');
  for (const { name, dailyPnl, declaredWorstDay } of reference) {
    const days = dailyPnl.map((pnl) => (pnl === 0 ? [] : pnl));
    await addResults(head, name, days, declaredWorstDay ? { worstDay: declaredWorstDay } : {});
  }
  // Neither its size nor its extra days may count.
  await decide(head, await addResults(head, 'Paused', repeated([9000, -8000], 340)), 'paused');

  const { of, strategies, days } = await sizesOf(head);
  expect([strategies.length, days]).toEqual([8, 320]);
  for (const { name, size, dailyRisk, shrunkDailySharpe } of reference) {
    expect(of[name].size).toBeCloseTo(size, 3);
    expectNear(of[name].dailyRisk, dailyRisk);
    expectNear(of[name].sharpe?.shrunk, shrunkDailySharpe * Math.sqrt(365.25));
  }
  expect(strategies.slice(0, 3).map(({ name }) => name)).toEqual(['S4', 'S1', 'S6']);
  expect(of.S3.reason).toBe('Keep: it cannot be given more while it has no declared worst day.');

  expect(JSON.parse((await runFromSource(database().url, 'sizing', '--json')).stdout).strategies).toEqual(strategies);
  expect((await runFromSource(database().url, 'sizing')).stdout).toMatch(/S1 +286 +483 +0\.59 .* Cut: /);
});

it("leaves out a currency until it has a rate, and then takes each day at that day's", async () => {
  const head = await person('head');
  await addResults(head, 'Bunds', repeated([100, -100], 40), { currency: 'EUR' });
  expect(await sizesOf(head)).toMatchObject({ strategies: [], leftOut: [{ name: 'Bunds', currency: 'EUR' }] });

  await head.call('POST /api/v1/rates', { body: { currency: 'EUR', date: '2024-01-05', rate: '2' } });
  await head.call('POST /api/v1/rates', { body: { currency: 'EUR', date: '2024-01-31', rate: '3' } });
  const { of, leftOut } = await sizesOf(head);
  expect(leftOut).toEqual([]);
  expectNear(of.Bunds.dailyRisk, Math.sqrt((30 * 200 ** 2 + 10 * 300 ** 2) / 40));
});

it('uses only the last 1,000 desk days', async () => {
  const head = await person('head');
  await addResults(head, 'Old', repeated([5, -4], 40), { worstDay: '5' });
  await addStrategy(head, 'New');
  await importDays(head, 'New', repeated([3, -1], 1000), '2020-01-01');
  await addStrategy(head, 'Older', { worstDay: '5' });
  await importDays(head, 'Older', repeated([5, -4], 40), '2019-01-01');
  const { of, days } = await sizesOf(head);
  expect(days).toBe(1000);
  expectNear(of.Old.dailyRisk, Math.sqrt((25 + 16) / 2));
  expect(of.Older).toMatchObject({ size: 1, dailyRisk: 0, sharpe: null, advice: 'keep' });
});

it('says what holds each size back, and does not raise it', async () => {
  const head = await person('head');
  const good = repeated([30, 30, -20], 90);
  await addResults(head, 'Weak', repeated([500, -490], 90), { worstDay: '500' });
  await addResults(head, 'Free', good, { worstDay: '20' });
  await addResults(head, 'Undeclared', good);
  await addResults(head, 'Understated', good, { worstDay: '19' });
  await addResults(head, 'Drawn down', good, { worstDay: '20', drawdownLimit: '15' });
  await addResults(head, 'Gaps', [...good, 'loss'], { worstDay: '20' });
  await addResults(head, 'Unpriced', repeated(['win', 'loss'] as const, 90), { worstDay: '20' });
  await addStrategy(head, 'Untraded', { worstDay: '20' });
  const { of } = await sizesOf(head);
  expect(of).toMatchObject({
    Free: { size: 2, holds: [] },
    Undeclared: { size: 1, holds: ['no-worst-day'] },
    Understated: { size: 1, holds: ['worse-than-declared'] },
    'Drawn down': { size: 1, holds: ['past-drawdown-limit'] },
    Gaps: { size: 1, holds: ['missing-amounts'] },
    Unpriced: { size: 1, holds: ['hit-rate-only'] },
    Untraded: { size: 1, holds: ['too-early'] },
  });
});

it('names a hedge, and does not pull it apart even to stop its losing side', async () => {
  const head = await person('head');
  await addResults(head, 'Long', repeated([300, -100], 100), { worstDay: '100' });
  await addResults(head, 'Hedge', repeated([-300, 100], 100), { worstDay: '300' });
  const { of, step, pairs } = await sizesOf(head);
  expect(step).toBe(0);
  expect(of.Hedge).toMatchObject({ size: 1, holds: ['losing'], reason: expect.stringMatching(/^Keep: .*swing more/) });
  expect(pairs).toMatchObject([
    { first: { name: 'Long' }, second: { name: 'Hedge' }, correlation: expect.closeTo(-0.5, 9) },
  ]);
});

it('a decision on size keeps the suggestion that stood, and is no change of status', async () => {
  const [head, trader] = [await person('head'), await person('trader')];
  const carry = await addResults(head, 'Carry', repeated([-300, 100], 100));
  const body = { strategyId: carry.id, choice: 'size-down', reason: 'Halve it first' } as const;
  expect((await trader.send('POST /api/v1/decisions', { body })).status).toBe(403);
  expect((await head.send('POST /api/v1/decisions', { body: { ...body, reason: ' ' } })).status).toBe(400);
  expect((await head.send('POST /api/v1/decisions', { body: { ...body, strategyId: 99 } })).status).toBe(404);
  await head.call('POST /api/v1/decisions', { body });

  const again = await head.send('PATCH /api/v1/strategies/{id}', {
    params: { id: carry.id },
    body: { status: 'active', reason: 'Carry on' },
  });
  expect(again.body.error.message).toMatch(/^Carry is already active\./);

  await importDays(head, 'Carry', repeated([900], 60), '2025-01-01');
  await changeStrategy(head, carry, { status: 'paused', reason: 'Enough' });
  expect((await head.send('POST /api/v1/decisions', { body })).status).toBe(409);
  const suggestion = { currency: 'USD', size: 0, targetRisk: 0, dailyRisk: expect.closeTo(Math.sqrt(50_000), 6) };
  expect((await head.call('GET /api/v1/decisions')).decisions).toMatchObject([
    { to: 'paused', sizing: null },
    { from: 'active', to: 'active', reason: 'Halve it first', sizing: { choice: 'size-down', suggestion } },
  ]);
});
