import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { answerAboutMarket, linkOf } from '../../components/co-movement/comovement-wording';
import { pairUp, type DailySeries } from '../../lib/domain/series/daily-series';
import { jointsOf, reverseByBayes, sharesOf } from '../../lib/stats/comovement';
import { SEEDED } from './seeded';

/** Values by day of March 2024, in which the 4th and the 11th are Mondays. */
const march = (kind: DailySeries['kind']) => (name: string, values: Record<number, number>) => ({
  name,
  kind,
  values: new Map(Object.entries(values).map(([day, value]) => [Date.UTC(2024, 2, Number(day)) / 86_400_000, value])),
});
const [prices, pnl] = [march('price'), march('pnl')];
const NONE = { upUp: 0, upDown: 0, downUp: 0, downDown: 0, flatDays: 0 };
const sharesFrom = ([upUp, upDown, downUp, downDown]: number[]) => sharesOf({ upUp, upDown, downUp, downDown });

describe('pairing days', () => {
  it('joins on date before taking changes, and counts flat days apart', () => {
    // A fell from the 5th to the 6th, but rose from the 4th, which is the last date that the two share.
    const [a, b] = [prices('A', { 4: 10, 5: 20, 6: 15, 7: 14 }), prices('B', { 4: 5, 6: 6, 7: 6, 8: 7 })];
    const span = { commonDates: 3, unpairedDays: 3, firstDate: '2024-03-06', lastDate: '2024-03-07' };
    expect(pairUp(a, b, {}, 0)).toEqual({ ...NONE, upUp: 1, flatDays: 1, ...span });
  });

  const follower = prices('A', { 4: 10, 5: 9, 6: 10, 7: 9, 8: 10 });
  const leader = prices('B', { 4: 10, 5: 11, 6: 10, 7: 11, 8: 10 });

  it("with a lag, pairs B's move with A's next one", () => {
    expect(pairUp(follower, leader, {}, 0)).toMatchObject({ ...NONE, upDown: 2, downUp: 2 });
    expect(pairUp(follower, leader, {}, 1)).toMatchObject({ ...NONE, upUp: 2, downDown: 1 });
  });

  it('counts every day of a date range, the first included', () => {
    const period = { from: '2024-03-05', to: '2024-03-07' };
    expect(pairUp(follower, leader, period, 0)).toMatchObject({ ...NONE, upDown: 1, downUp: 2, commonDates: 3 });
  });

  it("holds a day's P&L against the market's move on that day, not its move since the last trade", () => {
    const market = prices('Market', { 4: 100, 5: 110, 6: 105, 7: 104, 8: 106, 11: 107 });
    const strategy = pnl('Carry', { 4: 5, 6: 3, 7: -2, 8: 0, 9: 9, 11: 1 });
    const same = { ...NONE, upUp: 1, downDown: 1, flatDays: 1 };
    expect(pairUp(strategy, market, {}, 0)).toMatchObject({ ...same, upDown: 1 });
    expect(pairUp(market, strategy, {}, 0)).toMatchObject({ ...same, downUp: 1 });
  });

  it('pairs two P&Ls on the days that both traded, and lags from Friday to Monday', () => {
    const [a, b] = [pnl('A', { 4: 1, 5: -1, 8: 1, 11: -1, 12: 2 }), pnl('B', { 4: 2, 6: 1, 8: -3, 11: -1 })];
    expect(pairUp(a, b, {}, 0)).toMatchObject({ ...NONE, upUp: 1, upDown: 1, downDown: 1, commonDates: 3 });
    expect(pairUp(a, b, {}, 1)).toMatchObject({ ...NONE, downUp: 1, downDown: 1, upDown: 1 });
  });

  it("says how many of a strategy's days had no price, and gives no answer if most had none", () => {
    const strategy = pnl('Carry', { 5: 1, 6: -1, 18: 1, 19: 1, 20: 1 });
    const market = prices('Market', { 4: 1, 5: 2, 6: 3 });
    expect(() => pairUp(strategy, market, {}, 0)).toThrow(/only 2 of the 5 days on which Carry traded/);
    expect(() => pairUp(market, strategy, {}, 0)).toThrow(/only 2 of the 5 days/);
    expect(pairUp(strategy, market, { to: '2024-03-18' }, 0)).toMatchObject({ upUp: 1, downUp: 1, unpairedDays: 1 });
  });

  it('takes no change across a hole for a move, and no weekly prices for daily ones', () => {
    const holed = prices('A', { 4: 1, 5: 2, 6: 3, 13: 4, 14: 5 });
    const strategy = pnl('Carry', { 5: 1, 6: 1, 13: 1, 14: 1 });
    expect(pairUp(strategy, holed, {}, 0)).toMatchObject({ upUp: 3, unpairedDays: 1 });
    expect(() => pairUp(leader, prices('B', { 4: 1, 11: 2, 18: 3 }), {}, 0)).toThrow(
      'B has a price about every 7 days',
    );
  });

  it('does not say that strategies on alternate days fail to overlap', () => {
    expect(() => pairUp(pnl('A', { 4: 1, 6: 1, 8: 1 }), pnl('B', { 5: 1, 7: 1 }), {}, 0)).toThrow(
      'A never closed a trade on the same day as B',
    );
  });

  it('gives both spans when the series do not overlap', () => {
    expect(() => pairUp(prices('A', { 4: 1, 5: 2 }), prices('B', { 7: 1, 8: 2 }), {}, 0)).toThrow(
      /do not overlap.*A runs from 4 Mar 2024 to 5 Mar 2024, and B runs from 7 Mar 2024 to 8 Mar 2024/,
    );
  });
});

describe('the probabilities', () => {
  it("give the direct count by Bayes' rule, for any table", () => {
    const cell = fc.oneof(fc.nat(2), fc.nat(5000));
    const property = fc.property(fc.tuple(cell, cell, cell, cell), (cells) => {
      const [upUp, upDown, downUp, downDown] = cells;
      const joints = jointsOf(sharesFrom(cells));
      if (upUp + downUp === 0) return void expect(reverseByBayes(joints)).toBeNull();
      expect(reverseByBayes(joints)).toBeCloseTo(upUp / (upUp + downUp), 12);
      expect(joints.upDown).toBeCloseTo(upDown / (upUp + upDown + downUp + downDown), 12);
    });
    fc.assert(property, SEEDED);
  });

  it('have a flat-prior interval, or no data', () => {
    const { aUpGivenBUp, aUpGivenBDown } = sharesFrom([1, 0, 0, 0]);
    // Beta(2, 1) has the distribution function x squared.
    expect(aUpGivenBUp?.low).toBeCloseTo(Math.sqrt(0.025), 9);
    expect(aUpGivenBUp?.high).toBe(1);
    expect(sharesFrom([0, 0, 1, 0]).aUpGivenBUp).toMatchObject({
      low: 0,
      high: expect.closeTo(1 - Math.sqrt(0.025), 9),
    });
    expect(aUpGivenBDown).toBeNull();
  });
});

describe('the wording', () => {
  it.each([
    [[7, 3, 3, 7], 'unclear'],
    [[70, 30, 30, 70], 'together'],
    [[30, 70, 70, 30], 'opposite'],
    [[70, 0, 30, 0], 'untested'],
  ])('reads %j as %s', (cells, link) => {
    expect(linkOf({ shares: sharesFrom(cells) })).toBe(link);
  });

  it('does not say that a strategy needs a rising market when it wins most falling days too', () => {
    expect(answerAboutMarket({ shares: sharesFrom([95, 60, 5, 40]) })).toContain(
      'not only then. The market was down on 40 of 45',
    );
    expect(answerAboutMarket({ shares: sharesFrom([95, 20, 5, 80]) })).toContain('loses on most days');
  });
});
