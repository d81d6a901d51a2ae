import { describe, expect, it } from 'vitest';
import { judgeFamily } from '../../lib/domain/judging/family-verdict';
import { allowingFor, judge } from '../../lib/domain/judging/verdict';
import { WHOLE } from '../../lib/domain/money/money';
import { allOf } from '../../lib/domain/tallies/selection';
import { emptyTally } from '../../lib/domain/tallies/tally';
import { luckyBest } from '../../lib/stats/best-of-many';
import { addDayPnl, noDailyPnl, type DailyPnl } from '../../lib/stats/profit';
import { seededRandom, type Random } from '../../lib/stats/random';

const [VARIANTS, DAYS, FAMILIES] = [50, 500, 200];
const CRITERIA = { pinnedBreakEven: null, worstDay: 4n * WHOLE };

const normal = (random: Random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** Days have a standard deviation of 1, so the first variant's mean is its daily Sharpe ratio. */
function simulate(seed: number, correlation: number, firstMean = 0): DailyPnl[][] {
  const random = seededRandom(seed);
  return Array.from({ length: FAMILIES }, () => {
    const shared = Array.from({ length: DAYS }, () => Math.sqrt(correlation) * normal(random));
    return Array.from({ length: VARIANTS }, (_, variant) => {
      const days = noDailyPnl();
      const mean = variant === 0 ? firstMean : 0;
      for (const part of shared) addDayPnl(days, mean + part + Math.sqrt(1 - correlation) * normal(random));
      return days;
    });
  });
}

function judged(dailyPnl: DailyPnl) {
  const history = { ...allOf(undefined).history(), dailyPnl };
  return judge({ ...emptyTally(), trades: DAYS, history }, CRITERIA);
}

const shareOf = <T>(items: T[], test: (item: T) => boolean) => items.filter(test).length / items.length;
const passes = (family: DailyPnl[]) => judgeFamily(family.map(judged), VARIANTS).verdict === 'edge';
const netOf = ({ gains, losses }: DailyPnl) => gains.sum - losses.sum;

describe('fifty variants over 500 days', () => {
  const worthless = simulate(1, 0);

  it('seldom pass when worthless, though one often would if it stood alone', () => {
    expect(shareOf(worthless, passes)).toBeLessThanOrEqual(0.05);
    expect(shareOf(worthless, (family) => family.some((days) => judged(days).verdict === 'edge'))).toBeGreaterThan(
      0.05,
    );
  });

  it.each([0.5, 0.95])('seldom pass when worthless and correlated at %s', (correlation) => {
    expect(shareOf(simulate(2, correlation), passes)).toBeLessThanOrEqual(0.05);
  });

  it('usually pass when one has a daily Sharpe ratio of 0.25, and name that one', () => {
    const families = simulate(3, 0, 0.25);
    const passesAdjusted = (days: DailyPnl) => allowingFor(VARIANTS, judged(days)).verdict === 'edge';
    expect(shareOf(families, passes)).toBeGreaterThan(0.75);
    expect(shareOf(families, ([real]) => passesAdjusted(real))).toBeGreaterThan(0.75);
    expect(shareOf(families, ([, ...others]) => others.some(passesAdjusted))).toBeLessThanOrEqual(0.05);
  });

  it('have a best that passes what luck is said to give about as often as is said', () => {
    const bests = worthless.map((family) => family.reduce((x, y) => (netOf(x) > netOf(y) ? x : y)));
    const shareBeyond = (level: 'typical' | 'rare') =>
      shareOf(bests, (best) => netOf(best) > luckyBest(best, VARIANTS)[level]);
    expect(Math.abs(shareBeyond('typical') - 0.5)).toBeLessThan(0.1);
    expect(Math.abs(shareBeyond('rare') - 0.05)).toBeLessThan(0.04);
    expect(Math.abs(shareOf(bests, (best) => luckyBest(best, VARIANTS).chance < 0.25) - 0.25)).toBeLessThan(0.09);
  });
});
