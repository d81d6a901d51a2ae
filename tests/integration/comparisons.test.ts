import { beforeEach, describe, expect, it } from 'vitest';
import { fitDeskPrior } from '../../lib/stats/desk-prior';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addRecord, addStrategy, decide, logTrade, standingOf } from '../support/desk';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const board = (query = {}) => head.call('GET /api/v1/leaderboard', { query });
const near = (value: number) => expect.closeTo(value, 7);

describe('the desk prior', () => {
  const records = Array.from({ length: 10 }, (_, index) => ({ wins: 40 - 2 * index, losses: 20 + index }));
  async function addAlike(count: number) {
    for (const [index, { wins, losses }] of records.slice(0, count).entries())
      await addDays(head, `S${index}`, wins, losses);
  }

  it('needs ten live records with a decided trade and a break-even of 50%', async () => {
    await addAlike(9);
    await addDays(head, 'Trend', 5, 5, { breakEven: 0.3 });
    await addStrategy(head, 'New');
    await logTrade(head, { strategy: 'New', pnl: '1', stage: 'paper' });
    await logTrade(head, { strategy: 'New', pnl: '0' });
    const refused = await head.send('GET /api/v1/leaderboard', { query: { prior: 'desk' } });
    expect([refused.status, refused.body.error.field]).toEqual([400, 'prior']);
    expect((await board()).hasDeskPrior).toBe(false);

    await logTrade(head, { strategy: 'New', pnl: '1' });
    expect(await board({ prior: 'desk' })).toMatchObject({ hasDeskPrior: true, deskPrior: { strategies: 10 } });
    expect((await board({ from: '2024-01-01', to: '2024-12-31' })).hasDeskPrior).toBe(false);
  });

  it("is on a strategy's page once it exists, where it applies", async () => {
    const beliefOf = async (id: number, query = {}) =>
      (await head.call('GET /api/v1/strategies/{id}/desk-prior', { params: { id }, query })).belief;
    await addAlike(9);
    const trend = await addDays(head, 'Trend', 5, 5, { breakEven: 0.3 });
    expect(await beliefOf(1)).toBeNull();

    await addDays(head, 'Tenth', 22, 29);
    const { a, b } = (await board({ prior: 'desk' })).deskPrior!;
    expect(await beliefOf(1)).toMatchObject({ prior: { a, b }, posterior: { a: near(a + 40), b: near(b + 20) } });
    expect(await beliefOf(1, { stage: 'paper' })).toMatchObject({ posterior: { a, b } });
    expect(await beliefOf(1, { from: '2025-01-01' })).toBeNull();
    expect(await beliefOf(trend.id)).toBeNull();
  });

  it('includes the retired, leaves other break-evens to the sceptical prior, and moves no verdict', async () => {
    await addAlike(10);
    await decide(head, { id: 10 }, 'retired');
    await addDays(head, 'Trend', 20, 30, { breakEven: 0.25 });
    const { a, b } = fitDeskPrior(records);
    const { deskPrior, strategies } = await board({ prior: 'desk' });
    expect(deskPrior).toEqual({ a: near(a), b: near(b), strategies: 10 });
    expect((await board({ prior: 'desk', status: 'active' })).deskPrior).toEqual(deskPrior);

    const named = (wanted: string) => strategies.find(({ name }) => name === wanted)!;
    expect(named('S0').desk).toMatchObject({ a: near(a + 40), b: near(b + 20) });
    expect(named('Trend').desk).toBeNull();
    const ranked = strategies.map((row) => (row.desk ?? row.sceptical).pEdge);
    expect(ranked).toEqual(ranked.toSorted((x, y) => y - x));
    for (const { rank, ...row } of strategies) expect({ ...row, desk: null }).toEqual(await standingOf(head, row));
  });
});

it('ranks by P(profitable), with short records after the rest', async () => {
  await addDays(head, 'Seller', 180, 20, { loss: -12 });
  await addDays(head, 'Trend', 70, 130, { win: 3 });
  await addDays(head, 'Lucky', 9, 1);
  expect((await board()).strategies.map(({ name }) => name)).toEqual(['Seller', 'Lucky', 'Trend']);
  expect((await board({ sort: 'pProfitable' })).strategies).toMatchObject([
    { name: 'Trend', rank: 1, pProfitable: near(0.99378515), verdict: 'needs-limit', impliedBreakEven: 0.25 },
    { name: 'Seller', rank: 2, pProfitable: near(0.1488602), verdict: 'unproven' },
    { name: 'Lucky', rank: 3, pProfitable: null, verdict: 'too-early', evidenceFor: null, pReal: null },
  ]);
});

it("gives P(real) at the desk's current base rate", async () => {
  const strategy = await addDays(head, 'Gap', 110, 90);
  const evidence = 1.9755104083132138;
  expect((await standingOf(head, strategy)).pReal).toEqual(near(evidence / (evidence + 19)));
  await head.call('PATCH /api/v1/desk', { body: { baseRate: 0.2 } });
  expect((await standingOf(head, strategy)).pReal).toEqual(near(evidence / (evidence + 4)));
});

describe('a comparison', () => {
  it('gives each pair and the best, in the order asked for', async () => {
    // Under the flat prior these are Beta(a, 1), whose chances of being highest are in proportion to a.
    for (const wins of [0, 1, 4]) await addRecord(head, `Won ${wins}`, wins, 0);
    const { strategies } = await head.call('GET /api/v1/compare', { query: { ids: '3,1,2', prior: 'flat' } });
    expect(strategies).toMatchObject([
      { name: 'Won 4', pBest: near(5 / 8), pAbove: [null, near(5 / 6), near(5 / 7)] },
      { name: 'Won 0', pBest: near(1 / 8), pAbove: [near(1 / 6), null, near(1 / 3)] },
      { name: 'Won 1', pBest: near(2 / 8), pAbove: [near(2 / 7), near(2 / 3), null] },
    ]);
  });

  it('refuses one, six, a repeat and an unknown strategy', async () => {
    await addStrategy(head, 'Carry');
    const statusOf = async (ids: string) => (await head.send('GET /api/v1/compare', { query: { ids } })).status;
    expect(await Promise.all(['1', '1,2,3,4,5,6', '1,1', '1,9'].map(statusOf))).toEqual([400, 400, 400, 404]);
  });
});

it('says how many strategies luck alone would put above 95%', async () => {
  await addRecord(head, 'Streak', 4, 0);
  await addRecord(head, 'Level', 5, 5);
  await addStrategy(head, 'Empty');
  // Flat P(edge) passes 95% with four wins in four, and with eight or more in ten.
  expect(await head.call('GET /api/v1/shrinkage', { query: { prior: 'flat' } })).toMatchObject({
    strategies: [{ rawHitRate: 1, shrunkHitRate: 5 / 6 }, { name: 'Level' }],
    convincing: 1,
    expectedByLuck: near(1 / 16 + 56 / 1024),
    deskPrior: null,
  });
});
