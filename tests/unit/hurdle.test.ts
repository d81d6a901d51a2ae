import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hurdleOf } from '@/lib/domain/judging/hurdle';
import { estimateAgainst } from '@/lib/stats/edge';
import reference from '../fixtures/payoffs.json';
import { beliefOf, payoffsOf, SCEPTIC, sum, type Decided, type PlainPrior } from '../support/method';
import { expectNear } from '../support/near';
import { criteria, recordOf, times, unpricedRun } from './records';
import { SEEDED } from './seeded';

const anyPrior = fc.oneof(
  fc.constantFrom<PlainPrior>('flat', SCEPTIC),
  fc.record({
    strength: fc.integer({ min: 2, max: 1000 }),
    shift: fc.integer({ min: -30, max: 30 }).map((n) => n / 10),
  }),
);
const anyAmount = fc.oneof(fc.integer({ min: -9, max: 9 }), fc.constantFrom(-5000, -300, -40, 25, 700));

/** Runs of one result, so that hundreds of small wins can sit beside a single large loss. */
const runsOf = <T>(result: fc.Arbitrary<T>) =>
  fc
    .array(fc.tuple(fc.constantFrom(1, 1, 2, 9, 40, 300), result), { minLength: 1, maxLength: 5 })
    .map((runs) => runs.flatMap(([count, each]) => times(count, each)));

it.each(reference)('the plain formulas that other tests rely on match reference record %#', (known) => {
  const payoffs = payoffsOf([
    ...known.trades.flatMap(({ count, pnl }) => times(count, Number(pnl))),
    ...unpricedRun(known.winsWithoutAmount, known.lossesWithoutAmount),
  ]);
  expectNear(payoffs.t, known.breakEven);
  expectNear(payoffs.k, known.k);
  for (const figure of ['mean', 'pEdge'] as const) {
    expectNear(beliefOf(payoffs)[figure], known.sceptical[figure]);
    expectNear(beliefOf(payoffs, 'flat')[figure], known.flat[figure]);
  }
});

it('break-even, unevenness and both figures follow the formulas, with amounts missing or not', () => {
  const result = fc.oneof(
    anyAmount.filter((pnl) => pnl !== 0),
    fc.constantFrom<Decided>('win', 'loss', 1, -1),
  );
  fc.assert(
    fc.property(runsOf(result), anyPrior, (results, prior) => {
      const [record, payoffs] = [recordOf([results]), payoffsOf(results)];
      const hurdle = hurdleOf(record, criteria());
      expect(hurdle.breakEvenFrom).toBe(payoffs.isOwn ? 'own' : 'even');
      expectNear(hurdle.breakEven, payoffs.t);
      expectNear(hurdle.unevenness, payoffs.k);
      for (const figure of ['mean', 'pEdge'] as const)
        expectNear(estimateAgainst(prior, record, hurdle)[figure], beliefOf(payoffs, prior)[figure]);
    }),
    SEEDED,
  );
});

it('no record that lost money passes 50% under its own break-even, with any prior or scratch band', () => {
  let heldBack = 0;
  fc.assert(
    fc.property(runsOf(anyAmount), fc.constantFrom(0, 0, 1, 4, 9, 50), anyPrior, (amounts, band, prior) => {
      fc.pre(sum(amounts) < 0);
      const record = recordOf([amounts], band);
      const { pEdge } = estimateAgainst(prior, record, hurdleOf(record, criteria()));
      expect(pEdge).toBeLessThanOrEqual(0.5);
      if (pEdge === 0.5) heldBack++;
    }),
    { ...SEEDED, numRuns: 2000 },
  );
  // Without these, the records would be too easy to show anything.
  expect(heldBack).toBeGreaterThan(100);
});
