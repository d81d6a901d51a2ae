import betaincinv from '@stdlib/math-base-special-betaincinv';
import { describe, expect, it } from 'vitest';
import { hurdleOf, NAMED_PRIORS } from '@/lib/domain/judging/hurdle';
import { rank } from '@/lib/domain/judging/ranking';
import type { BreakEvenView } from '@/lib/domain/ledger/strategy';
import { countPosition, countTrade, emptyTally } from '@/lib/domain/tallies/tally';
import { estimateAgainst } from '@/lib/stats/edge';
import { chanceOfLuckyRecord } from '@/lib/stats/luck';
import { withInterval } from '@/lib/stats/posterior';
import { seededRandom, type Random } from '@/lib/stats/random';
import { sum } from '../support/method';
import { criteria } from './records';

const DESKS = 100;
const STRATEGIES = 60;

const normal = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const mean = (values: (number | boolean)[]) => sum(values.map(Number)) / values.length;
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

/** A strategy whose true break-even is from 25% to 92%, with log-normal sizes. Its hit rate is the sceptical prior's. */
function simulate(
  random: Random,
  trades: number,
  { sigma = [0, 0.5, 0.9][Math.floor(3 * random())], level = false } = {},
) {
  const breakEven = 0.25 + 0.67 * random();
  const rate = level ? breakEven : betaincinv(random(), 100 * breakEven, 100 * (1 - breakEven));
  const tally = emptyTally();
  for (let count = 0; count < trades; count++) {
    const isWin = random() < rate;
    const pnl = BigInt(Math.round(1e10 * (isWin ? 1 - breakEven : -breakEven) * Math.exp(sigma * normal(random))));
    countTrade(tally, { pnl, outcome: null, closedAt: 0 }, 1);
    countPosition(tally, { pnl, outcome: isWin ? 'win' : 'loss', closedAt: 0 }, 1);
  }
  return { tally, rate, hasEdge: rate > breakEven };
}

function measure(trades: number, view: BreakEvenView) {
  const random = seededRandom(trades);
  const desks = Array.from({ length: DESKS }, () =>
    Array.from({ length: STRATEGIES }, (_, index) => {
      const { tally, ...truth } = simulate(random, trades);
      const belief = withInterval(estimateAgainst(NAMED_PRIORS.sceptical, tally, hurdleOf(tally, criteria(), view)));
      return { ...truth, ...belief, hasLost: tally.netPnl < 0n, nameKey: String(index), figure: belief.pEdge };
    }),
  );
  const topTens = desks.flatMap((desk) => rank(desk).slice(0, 10)).map(({ contender }) => contender);
  const confident = desks.flat().filter(({ pEdge }) => pEdge > 0.9);
  return {
    topTenLost: topTens.map(({ hasLost }) => hasLost),
    topTenWithoutEdge: topTens.map(({ hasEdge }) => !hasEdge),
    confidentPEdge: confident.map(({ pEdge }) => pEdge),
    confidentWithEdge: confident.map(({ hasEdge }) => hasEdge),
    covered: desks.flat().map(({ low, rate, high }) => low <= rate && rate <= high),
  };
}
type Figure = keyof ReturnType<typeof measure>;

describe(`on ${DESKS} desks of ${STRATEGIES} strategies with mixed payoffs`, () => {
  // The published desks give only the range of their break-evens. Where 50% is assumed, or the record is short, the
  // figures move by some points with the mix inside that range, which the third number allows for.
  it.for<[BreakEvenView, number, number, Partial<Record<Figure, number>>]>([
    [
      'even',
      200,
      0.08,
      { topTenLost: 0.35, topTenWithoutEdge: 0.39, confidentPEdge: 0.99, confidentWithEdge: 0.62, covered: 0.55 },
    ],
    [
      'own',
      200,
      0,
      { topTenLost: 0, topTenWithoutEdge: 0.08, confidentPEdge: 0.96, confidentWithEdge: 0.93, covered: 0.95 },
    ],
    ['own', 20, 0.02, { covered: 0.89 }],
  ])(
    '%s break-evens come near the published figures at %i trades',
    async ([view, trades, forTheMix, published], { annotate }) => {
      const measured = measure(trades, view);
      for (const [figure, expected] of Object.entries(published)) {
        const values = measured[figure as Figure].map(Number);
        const found = mean(values);
        await annotate(`${figure}: ${percent(found)} of ${values.length}`);
        // Three standard errors, and half a point because the published figures are rounded.
        const error = Math.sqrt(mean(values.map((value) => (value - found) ** 2)) / values.length);
        expect(Math.abs(found - expected), figure).toBeLessThanOrEqual(
          expected === 0 ? 0 : 3 * error + 0.005 + forTheMix,
        );
      }
    },
  );
});

describe('of uneven records with no edge, about as many pass 95% as luck is said to put there', () => {
  it.for([
    ['sceptical', 200, 0.5],
    ['sceptical', 600, 0.9],
    ['flat', 200, 0.5],
    ['flat', 200, 0.9],
  ] as const)('%s prior, %i trades, sigma %d', async ([name, trades, sigma], { annotate }) => {
    const random = seededRandom(trades + 10 * sigma);
    const records = Array.from({ length: 3000 }, () => {
      const { tally } = simulate(random, trades, { sigma, level: true });
      const [prior, hurdle] = [NAMED_PRIORS[name], hurdleOf(tally, criteria())];
      return {
        passes: estimateAgainst(prior, tally, hurdle).pEdge > 0.95,
        luck: chanceOfLuckyRecord(prior, trades, hurdle),
      };
    });
    const [passed, said] = [mean(records.map(({ passes }) => passes)), mean(records.map(({ luck }) => luck))];
    await annotate(`${percent(passed)} of ${records.length} pass, and ${percent(said)} are expected`);
    expect(Math.abs(passed - said)).toBeLessThan(3 * Math.sqrt((said * (1 - said)) / records.length));
  });
});
