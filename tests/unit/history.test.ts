import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extendHistory, noHistory, weeklyPace } from '@/lib/domain/tallies/history';
import { forEachOutcome, settledTimes } from '@/lib/domain/tallies/marks';
import { payoffsOf } from '@/lib/domain/judging/payoffs';
import { seededRandom } from '@/lib/stats/random';
import { decayScore, largestFall, runningTotals } from '../support/method';
import { money, recordOf, talliesOf, times } from './records';
import { SEEDED } from './seeded';

const someDays = fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { maxLength: 5 }), { maxLength: 60, size: 'max' });

describe('a history', () => {
  it('is the same built in two goes as in one', () => {
    fc.assert(
      fc.property(someDays, fc.nat(60), (results, cut) => {
        const days = talliesOf(results);
        const first = extendHistory(noHistory(), days.slice(0, cut));
        expect(extendHistory(first.history, days.slice(cut)).history).toEqual(recordOf(results).history);
        expect(extendHistory(first.earlier, days.slice(0, cut).slice(-1))).toEqual(first);
      }),
      SEEDED,
    );
  });

  it('has the largest fall between any two trades, the start included', () => {
    fc.assert(
      fc.property(someDays, (days) => {
        expect(recordOf(days).history.maxDrawdown).toBe(money(largestFall(runningTotals(days.flat()))));
      }),
      SEEDED,
    );
  });

  it.each([1, 2, 3])('has the decay score of a plain loop over its trades (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const trade = (rate: number) => (random() < 0.1 ? 0 : random() < rate ? 1 : -1);
    const days = Array.from({ length: 200 }, (_, day) => times(3, day < 130 ? 0.6 : 0.4).map(trade));
    const expected = decayScore(days.flat().flatMap((pnl) => (pnl === 0 ? [] : [pnl > 0])));
    expect(expected).toBeGreaterThan(1);
    expect(recordOf(days).history.decay.score).toBeCloseTo(expected, 6);
  });

  it('starts the decay test at the 51st decided trade', () => {
    expect(recordOf(times(50, -1)).history.decay.score).toBe(0);
    expect(recordOf(times(51, -1)).history.decay.score).toBeCloseTo(-Math.log((51 + Math.exp(-0.4)) / 52), 8);
  });

  it('gives a steady pace as it is, and lets it fade in silence', () => {
    const { history } = recordOf(times(200, [1, -1, 0]));
    expect(weeklyPace(history, 199)).toBeCloseTo(21, 6);
    expect(weeklyPace(history, 499)).toBeLessThan(1);
  });
});

describe('payoffs', () => {
  it('average over the positions that have an amount', () => {
    expect(payoffsOf(recordOf([40, 20, -10, -5, -15, 0, 'win', 'loss']))).toEqual({
      expectancy: money(5),
      averageWin: money(30),
      averageLoss: money(10),
      profitFactor: 2,
      impliedBreakEven: 0.25,
    });
  });

  it('are null where there is nothing to divide by', () => {
    expect(payoffsOf(recordOf([5]))).toMatchObject({ averageLoss: null, profitFactor: null, impliedBreakEven: null });
    expect(payoffsOf(recordOf([-5]))).toMatchObject({ averageWin: null, profitFactor: 0, impliedBreakEven: null });
    expect(Object.values(payoffsOf(recordOf(['win'])))).toEqual(times(5, null));
  });
});

describe('marks', () => {
  function outcomesOf(win: number[], loss: number[]) {
    let outcomes = '';
    forEachOutcome({ win: settledTimes(win), loss: settledTimes(loss) }, (isWin) => (outcomes += isWin ? 'W' : 'L'));
    return outcomes;
  }

  it('lose exactly those that are taken away, repeats included', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(6)), fc.array(fc.nat(6)), (kept, removed) => {
        const settled = settledTimes([...kept, ...removed], removed);
        expect(settled).toEqual(kept.toSorted());
      }),
      SEEDED,
    );
  });

  it('give outcomes in close order', () => {
    const late = Date.parse('2099-01-01');
    expect(outcomesOf([late, 1], [late + 1, 0])).toBe('LWWL');
  });

  it('spread the wins evenly among outcomes of one instant', () => {
    expect(outcomesOf(times(3, 5), times(3, 5))).toBe('WLWLWL');
    expect(outcomesOf(times(2, 5), times(4, 5))).toBe('LWLLWL');
    expect(outcomesOf([6, 4], [5, 5])).toBe('WLLW');
  });
});
