import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chanceOfProfit, judge } from '@/lib/domain/judging/verdict';
import { explainVerdict, formatOdds } from '@/lib/domain/wording/verdict-words';
import { hitRateEvidence } from '@/lib/stats/evidence';
import { estimate } from '@/lib/stats/posterior';
import { probabilityProfitable, profitEvidence } from '@/lib/stats/profit';
import reference from '../fixtures/method.json';
import { payoffsOf } from '../support/method';
import { expectNear } from '../support/near';
import { criteria, recordOf, run, times, unpricedRun, type Result } from './records';
import { SEEDED } from './seeded';

const verdictOf = (days: (Result | Result[])[], ...given: Parameters<typeof criteria>) =>
  judge(recordOf(days), criteria(...given)).verdict;

describe('P(profitable)', () => {
  it.each(reference.money)('matches reference record %#, which is $verdict', (known) => {
    const record = recordOf(known.days.flatMap(({ count, pnl }) => times(count, Number(pnl))));
    const worstDay = known.declaredWorstDay === null ? null : Number(known.declaredWorstDay);
    const { dailyPnl } = record.history;
    expectNear(probabilityProfitable(dailyPnl, worstDay, 'flat'), known.pProfitableFlat);
    expectNear(probabilityProfitable(dailyPnl, worstDay, 'sceptical'), known.pProfitableSceptical);
    const evidence = profitEvidence(dailyPnl, worstDay);
    expectNear(evidence.for, known.evidenceFor);
    expectNear(evidence.against, known.evidenceAgainst);
    expect(judge(record, criteria(worstDay))).toMatchObject({
      verdict: known.verdict,
      evidence: known.verdict === 'too-early' ? null : evidence,
    });
  });

  it('equals P(edge) when every day makes or loses 1', () => {
    fc.assert(
      fc.property(fc.nat(80), fc.nat(80), (wins, losses) => {
        fc.pre(wins + losses > 0);
        const { dailyPnl } = recordOf(run(wins, losses)).history;
        const pEdge = (a: number) => estimate({ a, b: a }, { wins, losses }, 0.5).pEdge;
        expectNear(probabilityProfitable(dailyPnl, null, 'flat'), pEdge(1), 1e-9);
        expectNear(probabilityProfitable(dailyPnl, null, 'sceptical'), pEdge(50), 1e-9);
      }),
      SEEDED,
    );
  });

  it('is the same at the smallest and the largest amounts', () => {
    for (const size of [1e-8, 9e10]) {
      expectNear(chanceOfProfit(recordOf(run(110, 90, size, -size)).history.dailyPnl, criteria()), 0.876310202267285);
    }
  });

  it('is a probability, with finite evidence, for any mix of sizes', () => {
    const size = fc.constantFrom(1e-8, 0.01, 1, 250, 1e6, 9e10);
    const days = fc.array(fc.tuple(fc.constantFrom(1, 30, 300), fc.constantFrom(1, -1), size), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(days, fc.option(size), (spells, worstDay) => {
        const { dailyPnl } = recordOf(spells.flatMap(([count, sign, pnl]) => times(count, sign * pnl))).history;
        const chance = probabilityProfitable(dailyPnl, worstDay, 'sceptical');
        expect(chance >= 0 && chance <= 1).toBe(true);
        for (const evidence of Object.values(profitEvidence(dailyPnl, worstDay)))
          expect(evidence >= 0 && evidence <= 1e9).toBe(true);
      }),
      SEEDED,
    );
  });

  it('is shown from 30 days, not counting those that net zero', () => {
    expect(chanceOfProfit(recordOf([...run(15, 14), [5, -5], 0]).history.dailyPnl, criteria())).toBeNull();
    expect(chanceOfProfit(recordOf(run(15, 15)).history.dailyPnl, criteria())).toBeCloseTo(0.5, 12);
  });
});

describe('the verdict on profit', () => {
  it('is too early under 30 days, however many trades they hold', () => {
    const days = (count: number) => times(count, times(10, 1));
    expect(judge(recordOf(days(29)), criteria(10))).toMatchObject({ verdict: 'too-early', evidence: null });
    expect(verdictOf(days(30), 10)).toBe('edge');
    expect(verdictOf([])).toBe('too-early');
  });

  // Over 200 days of +1 or -1, evidence passes 20 between 120 wins (z = 2.31) and 121 (z = 2.43).
  it.each([
    ['unproven', run(120, 80), 1],
    ['edge', run(121, 79), 1],
    ['needs-limit', run(121, 79), null],
    ['needs-amounts', [...run(121, 79), 'loss'], 1],
    ['needs-amounts', [...run(121, 79), 'win'], null],
    ['unproven', [...run(120, 80), 'win'], 1],
    ['unproven', run(121, 79), 20],
    ['unproven', run(80, 120), null],
    ['losing', run(79, 121), null],
    ['losing', [...run(79, 121), 'win'], null],
    ['unproven', run(80, 120), 1000],
  ] as const)('is %s in case %#', (verdict, days, worstDay) => {
    expect(verdictOf([...days], worstDay)).toBe(verdict);
  });

  it('rests on profit once half of the trades have an amount', () => {
    const withAmounts = (count: number) => judge(recordOf([...unpricedRun(20, 20), ...times(count, 1)]), criteria(1));
    expect(withAmounts(39)).toMatchObject({ basis: 'hit-rate', observations: 79 });
    expect(withAmounts(40)).toMatchObject({ basis: 'profit', observations: 40 });
  });
});

describe('the verdict on hit rate alone', () => {
  it.each([
    ['too-early', [...unpricedRun(29, 0), 'scratch'], 0.5],
    ['edge', unpricedRun(30, 0), 0.5],
    ['unproven', unpricedRun(120, 80), 0.5],
    ['edge', unpricedRun(121, 79), 0.5],
    ['unproven', unpricedRun(80, 120), 0.5],
    ['losing', unpricedRun(79, 121), 0.5],
    ['edge', unpricedRun(70, 130), 0.25],
    ['losing', [...unpricedRun(70, 130), 1], null],
    ['edge', [...unpricedRun(150, 50), ...run(5, 4)], null],
    ['needs-amounts', [...unpricedRun(150, 50), ...run(5, 5)], null],
    ['losing', [...unpricedRun(150, 150), ...run(40, 40, 1, -3)], null],
  ] as const)('is %s in case %#', (verdict, days, breakEven) => {
    expect(judge(recordOf([...days]), criteria(null, breakEven))).toMatchObject({ verdict, basis: 'hit-rate' });
  });

  it("measures against the record's own break-even, with the counts divided by its unevenness", () => {
    const results = [...unpricedRun(60, 70), ...run(12, 15, 2, -1), ...run(3, 5, 9, -4)];
    const { w, l, t, k } = payoffsOf(results);
    const expected = hitRateEvidence({ wins: w / k, losses: l / k }, t);
    const { evidence } = judge(recordOf(results), criteria());
    expect(k).toBeGreaterThan(2);
    expectNear(evidence?.for, expected.for);
    expectNear(evidence?.against, expected.against);
  });

  it('counts ten trades that always go the same way as one', () => {
    const { evidence } = judge(recordOf(unpricedRun(110, 90).map((result) => times(10, result))), criteria());
    expectNear(evidence?.for, 1.972955713299458);
  });
});

describe('the reason for a verdict', () => {
  const grounds = {
    basis: 'profit',
    observations: 200,
    evidenceFor: 26.1,
    evidenceAgainst: 0,
    trades: 200,
    unpriced: 3,
  } as const;

  it('says how many trades lack an amount, and when it rests on hit rate alone', () => {
    expect(explainVerdict({ ...grounds, verdict: 'needs-amounts' })).toContain('3 trades have no amount');
    expect(explainVerdict({ ...grounds, verdict: 'edge', basis: 'hit-rate' })).toContain('hit rate alone');
  });

  it('never rounds evidence up to the bar', () => {
    expect([19.999, 20, 426.8, 2.9e6, 1e9].map(formatOdds)).toEqual([
      '19.9 to 1',
      '20 to 1',
      '426 to 1',
      '2 million to 1',
      'over a billion to 1',
    ]);
  });
});
