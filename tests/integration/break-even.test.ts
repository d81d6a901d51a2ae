import { beforeEach, describe, expect, it } from 'vitest';
import reference from '../fixtures/payoffs.json';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addResults, changeStrategy, importDays, logTrade, standingOf } from '../support/desk';
import { beliefOf, fixedAt, payoffsOf, type Decided } from '../support/method';
import { expectNear } from '../support/near';
import { run, times, unpricedRun } from '../unit/records';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const PRIORS = ['flat', 'sceptical'] as const;
const FIGURES = ['mean', 'low', 'high', 'pEdge'] as const;
type Figure = (typeof FIGURES)[number];
type Shown = { breakEven: number } & Record<(typeof PRIORS)[number], Partial<Record<Figure, number>>>;

const near = (value: number) => expect.closeTo(value, 9);

async function exported(query = {}) {
  const text = await (await head.request('GET /api/v1/exports/leaderboard.csv', { query })).text();
  const [header, cells] = text.split(/\r?\n/).map((line) => line.replaceAll('"', '').split(','));
  const cell = (name: string) => Number(cells[header.indexOf(name)]);
  const [flat, sceptical] = PRIORS.map((prior) => ({
    mean: cell(`${prior}_shrunk_hit_rate`),
    low: cell(`${prior}_low`),
    high: cell(`${prior}_high`),
    pEdge: cell(`${prior}_p_edge`),
  }));
  return { breakEven: cell('break_even'), flat, sceptical };
}

describe.each(reference)('reference record %#, with break-even $breakEven', (known) => {
  const results: Decided[] = [
    ...known.trades.flatMap(({ count, pnl }) => times(count, Number(pnl))),
    ...unpricedRun(known.winsWithoutAmount, known.lossesWithoutAmount),
  ];
  const inThirtyDays = (some: Decided[]) => times(30, 0).map((_, day) => some.filter((_, index) => index % 30 === day));

  function expectKnown(shown: Shown, figures: readonly Figure[] = FIGURES) {
    expectNear(shown.breakEven, known.breakEven);
    for (const prior of PRIORS) for (const figure of figures) expectNear(shown[prior][figure], known[prior][figure]);
  }

  async function expectKnownEverywhere(params: { id: number }, query = {}) {
    const [row] = (await head.call('GET /api/v1/leaderboard', { query })).strategies;
    for (const standing of [row, await standingOf(head, params, query)]) {
      expectKnown(standing);
      expectNear(standing.unevenness, known.k);
    }
    expectKnown((await head.call('GET /api/v1/strategies/{id}/path', { params, query })).points.at(-1)!);
    expectKnown(await exported(query));
  }

  it('is matched by a receipt, the leaderboard, the strategy, its path and the export, and as part of a longer record', async () => {
    const [last, ...others] = results;
    const { id } = await addResults(head, 'S', inThirtyDays(others));
    const result = typeof last === 'number' ? { pnl: String(last) } : { outcome: last };
    const { after } = await logTrade(head, { strategy: 'S', closedAt: '2024-01-31', ...result });
    expectKnown(after, ['mean', 'pEdge']);
    expectNear(after.unevenness, known.k);
    await expectKnownEverywhere({ id });

    await importDays(
      head,
      'S',
      [
        [9e9, 'loss'],
        [-77, 3],
      ],
      '2023-12-30',
    );
    await importDays(head, 'S', [[-4000, 12], 'win'], '2024-02-01');
    await expectKnownEverywhere({ id }, { from: '2024-01-01', to: '2024-01-31' });
  });
});

describe('a seller of 272 wins of 150 and 38 losses of 1,550', () => {
  const results = run(272, 38, 150, -1550);
  const own = { breakEven: near(payoffsOf(results).t), breakEvenFrom: 'own', cap: 'lost-money' };

  it('has the plain Beta(1, 1) and Beta(50, 50) figures in the even view, and the same verdict', async () => {
    const { id } = await addResults(head, 'Seller', results);
    const query = { breakEven: 'even' } as const;
    const { verdict, evidenceFor, evidenceAgainst, why, pProfitable, ...usual } = await standingOf(head, { id });
    expect(usual).toMatchObject(own);

    const [row] = (await head.call('GET /api/v1/leaderboard', { query })).strategies;
    for (const standing of [row, await standingOf(head, { id }, query)]) {
      expect(standing).toMatchObject({ breakEven: 0.5, breakEvenFrom: 'even', unevenness: 1, cap: null });
      expect(standing).toMatchObject({ flat: { a: 273, b: 39 }, sceptical: { a: 322, b: 88 } });
      expect(standing).toMatchObject({ verdict, evidenceFor, evidenceAgainst, why, pProfitable });
    }
    const { points } = await head.call('GET /api/v1/strategies/{id}/path', { params: { id }, query });
    for (const shown of [points.at(-1), await exported(query)])
      expect(shown).toMatchObject({ breakEven: 0.5, sceptical: { mean: near(322 / 410) } });
  });

  it.each([0.85, 0.5])(
    'is measured against %d in either view while pinned there, and its own payoffs after',
    async (pin) => {
      const seller = await addResults(head, 'Seller', results);
      expect(seller.breakEven).toBeNull();
      expect((await changeStrategy(head, seller, { breakEven: pin })).breakEven).toBe(pin);
      expect((await changeStrategy(head, seller, { worstDay: '2000' })).breakEven).toBe(pin);
      const { mean, pEdge } = beliefOf(fixedAt(pin, results));
      for (const breakEven of ['own', 'even']) {
        expect(await standingOf(head, seller, { breakEven })).toMatchObject({
          breakEven: pin,
          breakEvenFrom: 'pinned',
          unevenness: 1,
          cap: null,
          sceptical: { mean: near(mean), pEdge: near(pEdge) },
        });
      }

      expect((await changeStrategy(head, seller, { breakEven: null })).breakEven).toBeNull();
      expect(await standingOf(head, seller)).toMatchObject(own);
    },
  );
});

it('a verdict on hit rate keeps its own break-even in the even view', async () => {
  const strategy = await addResults(head, 'S', [...unpricedRun(150, 100), ...run(60, 40, 1, -4)]);
  expect(await standingOf(head, strategy, { breakEven: 'even' })).toMatchObject({
    basis: 'hit-rate',
    verdict: 'losing',
  });
});

it('a record that has lost money through its scratches stops at 50%', async () => {
  const strategy = await addDays(head, 'S', 30, 10, { win: 2, loss: -2, scratchBand: '1' });
  await importDays(head, 'S', times(40, -1), '2024-03-01');
  expect(await standingOf(head, strategy)).toMatchObject({ netPnl: '0', cap: null });
  const capped = { cap: 'lost-money', flat: { pEdge: 0.5 }, sceptical: { pEdge: 0.5 } };
  expect((await logTrade(head, { strategy: 'S', pnl: '-0.01' })).after).toMatchObject(capped);
  expect(await standingOf(head, strategy)).toMatchObject(capped);
});
