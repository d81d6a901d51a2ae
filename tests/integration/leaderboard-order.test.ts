import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { person, type Person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addResults, addStrategy, decide, logTrade } from '../support/desk';
import { times, unpricedRun } from '../unit/records';

useFreshDesk();

let head: Person;

/** Forty days, each with these trades. */
const daily = (...results: number[]) => times(40, results);

// By sceptical P(edge): Trend, Steady, Outcomes, Yen, Euro, Seller, Sunk. Nothing has gone quiet.
beforeEach(async () => {
  vi.setSystemTime('2024-02-10T12:00:00Z');
  head = await person('head');
  await addResults(head, 'Seller', daily(1, 1, 1, -4));
  await addResults(head, 'Trend', daily(9, 9, -1, -1, -1), { worstDay: '5' });
  await addResults(head, 'Steady', daily(2, 2, -2));
  await addResults(head, 'Outcomes', [...times(33, []), ...unpricedRun(6, 1)]);
  await addResults(head, 'Yen', [...times(37, []), 900, 900, -900], { currency: 'JPY' });
  await addResults(head, 'Euro', [...times(38, []), 5, -6], { currency: 'EUR' });
  await decide(head, await addResults(head, 'Sunk', daily(1, -1, -1)), 'retired');
  await addStrategy(head, 'Absent');
  await logTrade(head, { strategy: 'Absent', pnl: '1', stage: 'paper' });
  await addResults(head, 'Flat', [...times(39, []), 0]);
});
afterEach(() => vi.useRealTimers());

const board = (query = {}) => head.call('GET /api/v1/leaderboard', { query });
const listed = async (query = {}) =>
  (await board(query)).strategies.map(({ rank, name }) => `${rank ?? '-'} ${name}`).join(', ');

describe('the leaderboard', () => {
  it('ranks by a figure, with no rank for those that lack it', async () => {
    expect(await listed()).toBe('1 Trend, 2 Steady, 3 Outcomes, 4 Yen, 5 Euro, 6 Seller, 7 Sunk, - Absent, - Flat');
    expect(await listed({ sort: 'raw' })).toBe(
      '1 Outcomes, 2 Seller, 3 Steady, 4 Yen, 5 Euro, 6 Trend, 7 Sunk, - Absent, - Flat',
    );
    expect(await listed({ sort: 'pProfitable', from: '2024-02-01' })).not.toMatch(/\d/);
  });

  it("ranks net P&L within each currency, the desk's first", async () => {
    // Seller and Sunk have each lost 40, and the tie goes to the larger P(edge).
    expect(await listed({ sort: 'netPnl' })).toBe(
      '1 Trend, 2 Steady, 3 Flat, 4 Seller, 5 Sunk, 1 Euro, 1 Yen, - Absent, - Outcomes',
    );
  });

  it('keeps the ranks of P(edge) when listed by name, break-even or verdict', async () => {
    expect(await listed({ sort: 'name' })).toBe(
      '- Absent, 5 Euro, - Flat, 3 Outcomes, 6 Seller, 2 Steady, 7 Sunk, 1 Trend, 4 Yen',
    );
    expect(await listed({ sort: 'breakEven' })).toBe(
      '6 Seller, 5 Euro, 2 Steady, 3 Outcomes, 4 Yen, 7 Sunk, 1 Trend, - Absent, - Flat',
    );
    expect(await listed({ sort: 'verdict' })).toBe(
      '1 Trend, 2 Steady, 3 Outcomes, 4 Yen, 5 Euro, 6 Seller, 7 Sunk, - Absent, - Flat',
    );
    await head.call('PATCH /api/v1/strategies/{id}', { params: { id: 2 }, body: { worstDay: null } });
    await head.call('PATCH /api/v1/strategies/{id}', { params: { id: 3 }, body: { worstDay: '2' } });
    expect(await listed({ sort: 'verdict', limit: 2 })).toBe('2 Steady, 1 Trend');
  });

  it('reverses the list and not the ranks, and still leaves the unranked last', async () => {
    expect(await listed({ reverse: true })).toMatch(
      /^7 Sunk, 6 Seller, 5 Euro, 4 Yen, 3 Outcomes, 2 Steady, 1 Trend, -/,
    );
    expect(await listed({ sort: 'name', reverse: true, offset: 6 })).toBe('- Flat, 5 Euro, - Absent');
    expect(await listed({ limit: 1 })).toBe('1 Trend');
  });

  it('filters by verdict, by flag and by need of attention, without changing ranks', async () => {
    expect(await listed({ verdict: 'losing' })).toBe('6 Seller, 7 Sunk');
    expect(await listed({ verdict: 'edge' })).toBe('1 Trend');
    expect(await listed({ flag: 'wins-often-loses-money' })).toBe('6 Seller');
    expect(await listed({ flag: 'wins-rarely-makes-money', verdict: 'losing' })).toBe('');
    expect(await listed({ attention: true })).toBe('2 Steady, 6 Seller');

    // A warning flag is enough, whatever the verdict.
    await head.call('PATCH /api/v1/strategies/{id}', { params: { id: 6 }, body: { worstDay: '1' } });
    expect(await listed({ attention: true })).toBe('2 Steady, 5 Euro, 6 Seller');
  });

  it('counts the strategies with no trade in the stage and range, and can leave them out', async () => {
    expect(await board()).toMatchObject({ total: 9, untraded: 1 });
    expect(await board({ traded: true })).toMatchObject({ total: 8, untraded: 1 });
    expect(await board({ traded: true, to: '2024-01-31' })).toMatchObject({ total: 4, untraded: 5 });
    expect(await board({ traded: true, search: 'S', stage: 'paper' })).toMatchObject({
      total: 1,
      untraded: 4,
      strategies: [{ name: 'Absent' }],
    });
  });

  it.each([{ sort: 'luck' }, { verdict: 'good' }, { flag: 'red' }, { breakEven: '0.4' }])(
    'refuses %o',
    async (query) => {
      const { status, body } = await head.send('GET /api/v1/leaderboard', { query });
      expect([status, body.error.field]).toEqual([400, Object.keys(query)[0]]);
    },
  );
});
