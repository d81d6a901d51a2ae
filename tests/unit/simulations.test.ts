import { describe, expect, it } from 'vitest';
import { extendHistory, noHistory, type Summary } from '@/lib/domain/tallies/history';
import { addTo, emptyTally } from '@/lib/domain/tallies/tally';
import { judge } from '@/lib/domain/judging/verdict';
import { hitRateEvidence } from '@/lib/stats/evidence';
import { estimate, posterior } from '@/lib/stats/posterior';
import { FLAT_PRIOR, scepticalPrior } from '@/lib/stats/priors';
import { seededRandom, type Random } from '@/lib/stats/random';
import { criteria, talliesOf, times, type Result } from './records';

const RUNS = 200;
const DAYS = 500;

type DayOf = (random: Random) => Result[];

/** How many strategies pass on any day, when each is looked at daily. */
function everPassing(dayOf: DayOf, passes: (record: Summary) => boolean) {
  return times(RUNS, 0).filter((_, seed) => {
    const random = seededRandom(seed + 1);
    const record = { ...emptyTally(), history: noHistory() };
    for (let day = 0; day < DAYS; day++) {
      const tallies = talliesOf([dayOf(random)], day);
      addTo(record, tallies[0]);
      record.history = extendHistory(record.history, tallies).history;
      if (passes(record)) return true;
    }
    return false;
  }).length;
}

const reaches = (verdict: string, worstDay: number | null) => (record: Summary) =>
  judge(record, criteria(worstDay)).verdict === verdict;

const coin =
  (win: Result, loss: Result, rate = 0.5): DayOf =>
  (random) => [random() < rate ? win : loss];

/** Ten fair trades, any two of which have a correlation of 0.3. */
const herd =
  (win: Result, loss: Result): DayOf =>
  (random) => {
    const lead = random() < 0.5;
    return times(10, 0).map(() => ((random() < Math.sqrt(0.3) ? lead : random() < 0.5) ? win : loss));
  };

const optionSeller = coin(1, -49, 0.98);

describe(`of ${RUNS} strategies with no edge, looked at daily for ${DAYS} days`, () => {
  it.for([
    ['a coin', coin(1, -1), 1],
    ['a coin on hit rate alone', coin('win', 'loss'), null],
    ['correlated trades', herd(1, -1), 10],
    ['correlated trades on hit rate alone', herd('win', 'loss'), null],
    ['an option seller with a declared worst day', optionSeller, 49],
  ] as const)('at most one in twenty is ever called an edge: %s', async ([, dayOf, worstDay], { annotate }) => {
    const passed = everPassing(dayOf, reaches('edge', worstDay));
    await annotate(`${passed} of ${RUNS}`);
    expect(passed / RUNS).toBeLessThanOrEqual(0.05);
  });

  it.for([
    ['a coin by flat P(edge)', coin(1, -1), (record: Summary) => estimate(FLAT_PRIOR, record, 0.5).pEdge > 0.95],
    ['correlated trades as independent', herd(1, -1), (record: Summary) => hitRateEvidence(record, 0.5).for >= 20],
    ['an option seller with no worst day', optionSeller, reaches('needs-limit', null)],
  ] as const)('over a quarter pass without the safeguards: %s', async ([, dayOf, passes], { annotate }) => {
    const passed = everPassing(dayOf, passes);
    await annotate(`${passed} of ${RUNS}`);
    expect(passed / RUNS).toBeGreaterThan(0.25);
  });
});

it('finds most strategies that really win 60% of days', async ({ annotate }) => {
  const passed = everPassing(coin(1, -1, 0.6), reaches('edge', 1));
  await annotate(`${passed} of ${RUNS}`);
  expect(passed / RUNS).toBeGreaterThan(0.9);
});

it.for([
  ['flat', FLAT_PRIOR],
  ['sceptical', scepticalPrior(0.5)],
  ['sceptical at 25%', scepticalPrior(0.25)],
] as const)('95% intervals cover 95% of rates drawn from the prior: %s', async ([, prior], { annotate }) => {
  const draws = 3000;
  const random = seededRandom(95);
  const covered = times(draws, 0).filter(() => {
    // The a-th smallest of a + b - 1 uniform draws follows Beta(a, b).
    const rate = Float64Array.from({ length: prior.a + prior.b - 1 }, random).sort()[prior.a - 1];
    const decided = Math.ceil(200 * random());
    const wins = times(decided, 0).filter(() => random() < rate).length;
    const { low, high } = posterior(prior, { wins, losses: decided - wins }, 0.5);
    return low <= rate && rate <= high;
  }).length;
  await annotate(`${covered} of ${draws}`);
  expect(Math.abs(covered / draws - 0.95)).toBeLessThan(3 * Math.sqrt((0.95 * 0.05) / draws));
});
