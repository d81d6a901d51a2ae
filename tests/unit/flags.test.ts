import { describe, expect, it } from 'vitest';
import type { Flag } from '@/lib/domain/wording/flag-words';
import { flagsOf } from '@/lib/domain/judging/flags';
import { hurdleOf, NAMED_PRIORS } from '@/lib/domain/judging/hurdle';
import { estimateAgainst } from '@/lib/stats/edge';
import { decayScore } from '../support/method';
import { criteria, recordOf, run, times, type Result } from './records';

type Given = Parameters<typeof flagsOf>[0];
type Days = (Result | Result[])[];
type Changes = Partial<Omit<Given, 'strategy'>> & {
  strategy?: Partial<Given['strategy'] & ReturnType<typeof criteria>>;
};

const raises =
  (flag: Flag) =>
  (days: Days, changes: Changes = {}) => {
    const { stage = 'live', summary = recordOf(days), today = days.length - 1 } = changes;
    const strategy = {
      ...criteria(),
      status: 'active' as const,
      drawdownLimit: null,
      stoppedAt: null,
      ...changes.strategy,
    };
    const under = (prior: keyof typeof NAMED_PRIORS) =>
      estimateAgainst(NAMED_PRIORS[prior], summary, hurdleOf(summary, strategy));
    const estimates = { flat: under('flat'), sceptical: under('sceptical') };
    const records = { [stage]: recordOf(days), ...changes.records };
    return flagsOf({ strategy, stage, summary, estimates, records, today }).includes(flag);
  };

it('wins often, loses money: from 30 decided trades, above 50% and below zero', () => {
  const flagged = raises('wins-often-loses-money');
  expect(flagged(run(16, 14, 1, -2))).toBe(true);
  expect(flagged([...run(16, 13, 1, -2), 0])).toBe(false);
  expect(flagged(run(15, 15, 1, -2))).toBe(false);
  expect(flagged([...run(25, 10, 'win', 'loss'), -1])).toBe(false);
  expect(flagged(run(20, 10, 1, -2))).toBe(false);
  expect(flagged(run(21, 9, 1, -9), { strategy: { pinnedBreakEven: 0.7 } })).toBe(true);
  expect(flagged(run(12, 18), { strategy: { pinnedBreakEven: 0.3 } })).toBe(false);
});

it('wins rarely, makes money: from 30 decided trades, below 50% and above zero', () => {
  const flagged = raises('wins-rarely-makes-money');
  expect(flagged(run(14, 16, 2))).toBe(true);
  expect(flagged(run(13, 16, 2))).toBe(false);
  expect(flagged(run(15, 15, 2))).toBe(false);
  expect(flagged(run(10, 20, 2))).toBe(false);
  expect(flagged(run(9, 21, 9), { strategy: { pinnedBreakEven: 0.3 } })).toBe(true);
  expect(flagged(run(84, 16), { strategy: { pinnedBreakEven: 0.9 } })).toBe(false);
});

it('depends on the prior: only while one P(edge) is above 95%', () => {
  const flagged = raises('depends-on-prior');
  // Flat P(edge) is 15/16 after three straight wins and 31/32 after four.
  expect([run(3, 0), run(4, 0), run(530, 470)].map((days) => flagged(days))).toEqual([false, true, false]);
});

it("worse day than declared: on the day's net, and only beyond the figure", () => {
  const flagged = (days: Days, worstDay: number | null) =>
    raises('worse-than-declared')(days, { strategy: criteria(worstDay) });
  expect(flagged([[-60, -40.01]], 100)).toBe(true);
  expect(flagged([[-60, -40]], 100)).toBe(false);
  expect(flagged([[-500, 450], 900], 100)).toBe(false);
  expect(flagged([-500], null)).toBe(false);
});

describe('decaying', () => {
  const flagged = raises('decaying');
  const slump = (losses: number) => [...times(100, [1, -1]).flat(), ...times(losses, -1)];
  function lossesToReach(score: number, shape: (days: number[]) => number[] = (days) => days) {
    let losses = 0;
    while (decayScore(shape(slump(losses)).map((pnl) => pnl > 0)) < score) losses++;
    return losses;
  }

  it('is raised when the score reaches 5, and drops after a recovery', () => {
    const losses = lossesToReach(5);
    expect([flagged(slump(losses - 1)), flagged(slump(losses))]).toEqual([false, true]);
    expect(flagged([...slump(losses), 1, 1])).toBe(false);
  });

  it('needs twice the score when trades come in identical pairs', () => {
    const paired = (days: number[]) => days.map((pnl) => [pnl, pnl]);
    const losses = lossesToReach(10, (days) => paired(days).flat());
    expect([flagged(paired(slump(losses - 1))), flagged(paired(slump(losses)))]).toEqual([false, true]);
  });

  it('ignores the date range', () => {
    expect(flagged(slump(60), { summary: recordOf([1]) })).toBe(true);
  });
});

it('live below backtest: when the gap passes 1.645 standard errors', () => {
  const flagged = raises('live-below-backtest');
  const records = { backtest: recordOf(run(120, 80)) };
  // Against 120-80, z is 1.656 at 50-50 and 1.493 at 51-49.
  expect([flagged(run(50, 50), { records }), flagged(run(51, 49), { records })]).toEqual([true, false]);
  expect(flagged(run(50, 50), { records, stage: 'paper' })).toBe(false);
  expect(flagged(run(50, 50))).toBe(false);
  expect(flagged([0], { records: { backtest: recordOf(run(200, 0)) } })).toBe(false);
});

describe('gone quiet', () => {
  const flagged = raises('gone-quiet');

  it('needs seven days, and five usual gaps', () => {
    expect([8, 9].map((today) => flagged([1, 1, 1], { today }))).toEqual([false, true]);
    expect([20, 21].map((today) => flagged([1, [], [], 1, [], [], 1], { today }))).toEqual([false, true]);
  });

  it('is only for a record that is expected to trade', () => {
    const today = 100;
    expect(flagged([1], { today, strategy: { status: 'paused' } })).toBe(false);
    expect(flagged([1], { today, strategy: { status: 'retired' } })).toBe(false);
    expect(flagged([1], { today, stage: 'backtest' })).toBe(false);
    expect(flagged([1], { today, stage: 'paper' })).toBe(true);
    expect(flagged([1], { today, stage: 'paper', records: { live: recordOf([1]) } })).toBe(false);
  });
});
