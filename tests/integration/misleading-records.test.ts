import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { cautionsFor, describeAnswer } from '../../components/compare/compare-wording';
import { contendersOf } from '../../components/compare/contenders';
import { answerSentence } from '../../components/strategy/answer-wording';
import { hurdleNote } from '../../components/verdict/hurdle-wording';
import { outlookSentence } from '../../components/verdict/outlook-wording';
import { labelOf } from '../../lib/domain/wording/verdict-words';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addDays, addResults, addStrategy, decide, logTrade, standingOf } from '../support/desk';
import { profitOf } from '../support/method';
import { run, times, unpricedRun } from '../unit/records';

useFreshDesk();

let head: Person;
beforeEach(async () => {
  vi.setSystemTime('2024-12-31T18:00:00Z');
  head = await person('head');
});
afterEach(() => vi.useRealTimers());

/** Within the trades that one more half of the record holds, since real trades come whole. */
function expectProjection(trades: number | undefined, half: number[], sign: 1 | -1) {
  let halves = 2;
  while (
    profitOf(
      times(halves, half)
        .flat()
        .map((pnl) => sign * pnl),
    ).evidence < 20
  )
    halves++;
  expect(trades).toBeGreaterThan((halves - 3) * half.length);
  expect(trades).toBeLessThanOrEqual(1.012 * (halves - 2) * half.length);
}

it('62-16 with a profit factor of 2.2 is on its way to an edge', async () => {
  const standing = await standingOf(head, await addDays(head, 'S', 62, 16, { win: 100, loss: -176 }));
  expect(standing).toMatchObject({ profitFactor: expect.closeTo(2.2, 2), verdict: 'unproven' });
  expect(outlookSentence(standing)).toContain('showing that it makes money would take about');
  expectProjection(standing.outlook?.trades, run(31, 8, 100, -176) as number[], 1);
});

it('272 wins of 150 and 38 losses of 1,550 have lost money, and are on their way to showing it', async () => {
  const standing = await standingOf(head, await addDays(head, 'S', 272, 38, { win: 150, loss: -1550 }));
  expect(answerSentence(standing)).toContain('It has lost 18,100.00 USD over 310 trades');
  expect(standing.flags).toContain('wins-often-loses-money');
  expect(outlookSentence(standing)).toContain('showing that it loses money would take about');
  expectProjection(standing.outlook?.trades, run(136, 19, 150, -1550) as number[], -1);
});

it.each(['paused', 'retired'] as const)('a %s record has no outlook', async (status) => {
  const strategy = await addDays(head, 'S', 110, 90);
  expect((await standingOf(head, strategy)).outlook).not.toBeNull();
  await decide(head, strategy, status);
  expect(outlookSentence(await standingOf(head, strategy))).toBeNull();
});

it('a 0-0-0 strategy does not win a comparison with a losing one', async () => {
  await addStrategy(head, 'Empty');
  await addDays(head, 'Loser', 60, 140);
  const contenders = contendersOf(await head.call('GET /api/v1/compare', { query: { ids: '1,2' } }), 'sceptical');
  expect(describeAnswer(contenders)).toContain('nothing to compare');
  expect(cautionsFor(contenders, 'sceptical')).toEqual([expect.stringMatching(/^Empty has no win or loss/)]);
});

it('one amount does not send a Losing record of outcomes back to Too early', async () => {
  const strategy = await addResults(head, 'S', unpricedRun(70, 130));
  expect(labelOf(await standingOf(head, strategy))).toBe('Losing on hit rate');
  await logTrade(head, { strategy: 'S', pnl: '25' });
  const standing = await standingOf(head, strategy);
  expect(labelOf(standing)).toBe('Losing on hit rate');
  expect(standing.why).toContain('Most trades have no amount');
});

it('a hit rate of 84% is not "loses more often", even below a pinned break-even', async () => {
  const { flags } = await standingOf(head, await addDays(head, 'S', 84, 16, { breakEven: 0.9 }));
  expect(flags).not.toContain('wins-rarely-makes-money');
});

it('a range that ends in June has its last trade in June, and no outlook', async () => {
  const strategy = await addResults(head, 'S', times(18, run(11, 9)).flat());
  expect(await standingOf(head, strategy)).toMatchObject({
    lastTradeAt: expect.stringMatching(/^2024-12-25/),
    outlook: { towards: 'edge' },
  });
  expect(await standingOf(head, strategy, { to: '2024-06-30' })).toMatchObject({
    lastTradeAt: expect.stringMatching(/^2024-06-30/),
    verdict: 'unproven',
    outlook: null,
  });
});

it('a fall within one winning day is a drawdown', async () => {
  const strategy = await addResults(head, 'S', [[2000, -1000, -904, 500]]);
  expect(await standingOf(head, strategy)).toMatchObject({ maxDrawdown: '1904', largestLosingDay: '0' });
});

it('at 50%, a loser with the higher hit rate is only said to win more often', async () => {
  await addDays(head, 'Seller', 130, 70, { loss: -3 });
  await addDays(head, 'Trend', 70, 130, { win: 3 });
  const comparison = await head.call('GET /api/v1/compare', { query: { ids: '1,2', breakEven: 'even' } });
  expect(describeAnswer(contendersOf(comparison, 'sceptical'))).toMatch(/^Seller very probably wins more often:/);
});

it('a loser that only the desk prior would put above 50% is said to be held there', async () => {
  const standing = await standingOf(head, await addDays(head, 'S', 19, 21));
  expect(hurdleNote(standing)).toBeNull();
  expect(hurdleNote({ ...standing, desk: { ...standing.sceptical, pEdge: 0.5 } })).toBe(
    'It has lost money, so P(edge) is held at 50% under the desk prior.',
  );
});

it('the answer counts positions where trades share them', async () => {
  const strategy = await addStrategy(head, 'S');
  for (const positionId of ['A', 'A', 'B']) await logTrade(head, { strategy: 'S', pnl: '-1', positionId });
  expect(answerSentence(await standingOf(head, strategy))).toContain('over 3 trades in 2 positions,');
});
