import { expect, it, vi } from 'vitest';
import { HOUR_MS } from '../../lib/domain/time/calendar';
import { addResults, addStrategy, decide, logTrade } from '../support/desk';
import { freeze, head } from './review-desk';

const changes = () => head.call('GET /api/v1/review', { query: {} });
const log = (strategy: string, pnl: string) => logTrade(head, { strategy, pnl });
const anHourLater = () => vi.setSystemTime(Date.now() + HOUR_MS);
const repeated = (pattern: number[], days: number) =>
  Array.from({ length: days }, (_, day) => pattern[day % pattern.length]);
const merge = ({ id }: { id: number }, into: string) =>
  head.call('POST /api/v1/strategies/{id}/merge', { params: { id }, body: { into, reason: 'Same idea' } });

it('lists a merge once, with the loss, verdict and flags that it took away', async () => {
  await addResults(head, 'A', [10], { worstDay: '3000' });
  const b = await addResults(head, 'B', repeated([40, -60, -60], 300), { worstDay: '3000', drawdownLimit: '9000' });
  const { id } = await freeze();
  anHourLater();
  await log('B', '-2000');
  await log('A', '2100');
  await merge(b, 'A');

  const atMerge = { figures: { netPnl: '-10000' }, flags: expect.arrayContaining(['past-drawdown-limit']) };
  expect(await changes()).toMatchObject({
    removals: { total: 1, strategies: [{ mergedInto: 'A', atReview: { netPnl: '-8000' }, atMerge }] },
    amendments: { total: 0 },
    settingChanges: { total: 0 },
    decisions: [],
  });
  const { decisions } = await head.call('GET /api/v1/decisions', { query: {} });
  expect(decisions).toMatchObject([{ to: 'retired', mergedInto: 'A', reason: 'Same idea', ...atMerge }]);
  expect((await head.call('GET /api/v1/reviews/{id}', { params: { id } })).strategies).toMatchObject([
    { strategy: { name: 'A' }, mergedFrom: ['B'], mergedInto: null },
    { strategy: { name: 'B' }, mergedFrom: [], mergedInto: 'A' },
  ]);
});

it('keeps the flag of one that traded while stopped', async () => {
  await addStrategy(head, 'Active');
  const paused = await addStrategy(head, 'Paused');
  await decide(head, paused, 'paused');
  anHourLater();
  await log('Paused', '-700');
  await merge(paused, 'Active');
  expect((await changes()).removals.strategies).toMatchObject([
    { atMerge: { figures: { netPnl: '-700', verdict: 'too-early' }, flags: ['traded-while-stopped'] } },
  ]);
});

it.each([
  { own: '300', merged: '50000', after: '50000' },
  { own: '300', merged: '100', after: '300' },
  { own: '300', merged: null, after: null },
  { own: null, merged: '100', after: null },
  { own: '300', merged: null, isPaused: true, after: '300' },
  { own: '300', merged: '50000', isPaper: true, after: '300' },
])('leaves a worst day of $after from $own and $merged', async ({ own, merged, isPaused, isPaper, after }) => {
  await addResults(head, 'Steady', [10], { worstDay: own });
  const puts = await addStrategy(head, 'Puts', { worstDay: merged });
  await logTrade(head, { strategy: 'Puts', pnl: '5', stage: isPaper ? 'paper' : 'live' });
  if (isPaused) await decide(head, puts, 'paused');
  await freeze();
  expect((await merge(puts, 'Steady')).into.worstDay).toBe(after);
  const recorded = own === after ? [] : [{ setting: 'worstDay', from: own, to: after }];
  expect((await changes()).settingChanges.changes).toMatchObject(recorded);
});
