import { beforeEach, describe, expect, it } from 'vitest';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addRecord, addResults, addStrategy, decide, logTrade, standingOf } from '../support/desk';
import { beliefOf, chancesOfBest, deskPriorByGrid, fixedAt, payoffsOf } from '../support/method';
import { expectNear } from '../support/near';
import { run, unpricedRun } from '../unit/records';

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

  it('needs ten live records with a decided trade, and ten priced wins and losses where break-even is their own', async () => {
    await addAlike(9);
    await addDays(head, 'Few losses', 50, 9);
    await addResults(head, 'Few priced wins', [...run(9, 30), ...unpricedRun(20, 0)]);
    await addStrategy(head, 'New');
    await logTrade(head, { strategy: 'New', pnl: '1', stage: 'paper' });
    await logTrade(head, { strategy: 'New', pnl: '0' });
    const refused = await head.send('GET /api/v1/leaderboard', { query: { prior: 'desk' } });
    expect([refused.status, refused.body.error.field]).toEqual([400, 'prior']);
    expect((await board()).hasDeskPrior).toBe(false);

    await logTrade(head, { strategy: 'Few losses', pnl: '-1' });
    expect(await board({ prior: 'desk' })).toMatchObject({ hasDeskPrior: true, deskPrior: { strategies: 10 } });
    expect((await board({ from: '2024-01-01', to: '2024-12-31' })).hasDeskPrior).toBe(false);
  });

  it("is on a strategy's page once it exists, where it applies", async () => {
    const onPageOf = async (id: number, query = {}) =>
      (await head.call('GET /api/v1/strategies/{id}/desk-prior', { params: { id }, query })).belief;
    await addAlike(9);
    const trend = await addDays(head, 'Trend', 5, 5, { win: 3 });
    expect(await onPageOf(1)).toBeNull();

    await addDays(head, 'Tenth', 22, 29);
    const { a, b } = (await board({ prior: 'desk' })).deskPrior!;
    expect(await onPageOf(1)).toMatchObject({ prior: { a, b }, posterior: { a: near(a + 40), b: near(b + 20) } });
    expect(await onPageOf(1, { stage: 'paper' })).toMatchObject({ posterior: { a, b } });
    expect(await onPageOf(1, { from: '2025-01-01' })).toBeNull();
    expect(await onPageOf(trend.id)).toBeNull();
  });

  it('is fitted to every kind of break-even and to the retired, leaves short priced records out, and moves no verdict', async () => {
    const own = Array.from({ length: 8 }, (_, index) => [
      ...run(60 - 5 * index, 12 + 6 * index, 1 + index, -4),
      ...run(2 + (index % 3), 3, 20 * index + 3, -9),
    ]);
    for (const [index, results] of own.entries()) await addResults(head, `S${index}`, results);
    await decide(head, { id: 8 }, 'retired');
    await addDays(head, 'Pinned', 4, 3, { breakEven: 0.25, win: 7 });
    await addResults(head, 'Outcomes', unpricedRun(3, 5));
    await addDays(head, 'Trend', 9, 30, { win: 5 });
    const desk = [...own.map(payoffsOf), fixedAt(0.25, run(4, 3)), payoffsOf(unpricedRun(3, 5))];

    const { deskPrior, strategies } = await board({ prior: 'desk' });
    const { strength, shift } = deskPriorByGrid(desk);
    expect(deskPrior).toMatchObject({ shift: expect.closeTo(shift, 4), strategies: 10 });
    expectNear(deskPrior?.strength, strength, 1e-4);
    expect((await board({ prior: 'desk', status: 'active' })).deskPrior).toEqual(deskPrior);
    expect((await board({ prior: 'desk', breakEven: 'even' })).deskPrior?.strategies).toBe(11);

    const beliefs = desk.map((payoffs) => beliefOf(payoffs, deskPrior!));
    expect(strategies.toSorted((x, y) => x.id - y.id).map((row) => row.desk)).toMatchObject([
      ...beliefs.map(({ mean, pEdge }) => ({ mean: near(mean), pEdge: near(pEdge) })),
      null,
    ]);
    const ranked = strategies.map((row) => (row.desk ?? row.sceptical).pEdge);
    expect(ranked).toEqual(ranked.toSorted((x, y) => y - x));
    for (const { rank, ...row } of strategies) expect({ ...row, desk: null }).toEqual(await standingOf(head, row));
  });
});

it('ranks by P(profitable), and gives short records no rank', async () => {
  await addDays(head, 'Seller', 180, 20, { loss: -12 });
  await addDays(head, 'Trend', 70, 130, { win: 3 });
  await addDays(head, 'Lucky', 9, 1);
  expect((await board()).strategies.map(({ name }) => name)).toEqual(['Trend', 'Lucky', 'Seller']);
  expect((await board({ sort: 'pProfitable' })).strategies).toMatchObject([
    { name: 'Trend', rank: 1, pProfitable: near(0.99378515), verdict: 'needs-limit', impliedBreakEven: 0.25 },
    { name: 'Seller', rank: 2, pProfitable: near(0.1488602), verdict: 'unproven' },
    { name: 'Lucky', rank: null, pProfitable: null, verdict: 'too-early', evidenceFor: null, pReal: null },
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
    for (const wins of [2, 1, 4]) await addRecord(head, `Won ${wins}`, wins, 0);
    const { strategies } = await head.call('GET /api/v1/compare', { query: { ids: '3,1,2', prior: 'flat' } });
    expect(strategies).toMatchObject([
      { name: 'Won 4', pBest: near(5 / 10), pAbove: [null, near(5 / 8), near(5 / 7)] },
      { name: 'Won 2', pBest: near(3 / 10), pAbove: [near(3 / 8), null, near(3 / 5)] },
      { name: 'Won 1', pBest: near(2 / 10), pAbove: [near(2 / 7), near(2 / 5), null] },
    ]);
  });

  it('leaves out a strategy with no win or loss', async () => {
    for (const wins of [0, 1, 4]) await addRecord(head, `Won ${wins}`, wins, 0);
    const compare = async (ids: string) =>
      (await head.call('GET /api/v1/compare', { query: { ids, prior: 'flat' } })).strategies;
    expect(await compare('3,1,2')).toMatchObject([
      { pBest: near(5 / 7), pAbove: [null, null, near(5 / 7)] },
      { pBest: null, pAbove: [null, null, null] },
      { pBest: near(2 / 7), pAbove: [near(2 / 7), null, null] },
    ]);
    expect(await compare('1,2')).toMatchObject([{ pBest: null }, { pBest: null }]);
  });

  it.each(['own', 'even'] as const)('is of edge for a unit of risk, with %s break-evens', async (breakEven) => {
    const records = [run(85, 15, 1, -6), run(30, 70, 3), [...run(50, 45, 2, -3), ...run(4, 1, 30, -20)]];
    for (const [index, results] of records.entries()) await addResults(head, `S${index}`, results);
    const rivals = records
      .map((results) => (breakEven === 'own' ? payoffsOf(results) : fixedAt(0.5, results)))
      .map((payoffs) => ({ ...payoffs, ...beliefOf(payoffs).curve }));
    const { strategies } = await head.call('GET /api/v1/compare', { query: { ids: '1,2,3', breakEven } });
    expect(strategies.map(({ pBest }) => pBest)).toEqual(chancesOfBest(rivals).map(near));
    expect(strategies[1].pAbove[2]).toEqual(near(chancesOfBest(rivals.slice(1))[0]));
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
