import { beforeEach, describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { seededRandom } from '../../lib/stats/random';
import { person, type Person } from '../support/api';
import { startAfresh, useFreshDesk } from '../support/database';
import { addStrategy, logTrade } from '../support/desk';
import { dateIn } from './figures-model';
import { figuresOf, load, longRecords } from './long-record';

useFreshDesk();

let head: Person;
beforeEach(async () => void (head = await person('head')));

const ZONE = 'America/New_York';
const SPRING = { from: '2025-03-09', to: '2025-04-11' };
const trades = longRecords(seededRandom(7), { withPositions: false });

const hide = (table: string) =>
  database().write(({ db }) => db.$executeRawUnsafe(`ALTER TABLE "${table}" RENAME TO "Hidden${table}"`));

/** Less what describes the strategy as it is now, whatever the range. */
async function periodFigures(query = {}) {
  return (await figuresOf(head, query)).map(({ tradesByStage, outlook, flags, ...figures }) => ({
    ...figures,
    outlook: outlook?.trades,
    flags: flags.filter((flag) => flag !== 'decaying' && flag !== 'gone-quiet'),
  }));
}

describe('a date range', () => {
  it.each<{ from?: string; to?: string }>([
    SPRING,
    { from: '2025-04-01' },
    { to: '2025-03-20' },
    { from: '2025-03-09', to: '2025-03-09' },
  ])('equals a desk that holds only those days: %o', async (range) => {
    await load(head, trades, ZONE);
    const inRange = await periodFigures(range);
    const listed = await head.call('GET /api/v1/strategies/{id}/trades', {
      params: { id: 1 },
      query: { ...range, limit: 1000 },
    });

    const dateOf = dateIn(ZONE);
    const { from = '0', to = '9' } = range;
    const kept = trades.filter(({ closedAt }) => from <= dateOf(closedAt) && dateOf(closedAt) <= to);
    expect(listed.trades).toHaveLength(kept.filter(({ strategyId }) => strategyId === 1).length);
    await startAfresh();
    await load((head = await person('head')), kept, ZONE);
    // A range that has been left behind cannot grow, so it has no outlook.
    const alone = await periodFigures();
    expect(inRange).toEqual(range.to ? alone.map((row) => ({ ...row, outlook: undefined })) : alone);
  });

  it("runs from the zone's midnight to its midnight, and follows new trades", async () => {
    await load(head, trades, ZONE);
    await addStrategy(head, 'Edges');
    const netPnl = async () =>
      (await figuresOf(head, { from: '2025-03-09', to: '2025-03-09', search: 'Edges' }))[0].netPnl;
    const seen = [];
    for (const [pnl, time] of [
      ['1', '09T04:59:59.999'],
      ['20', '09T05:00:00'],
      ['300', '10T03:59:59.999'],
      ['4000', '10T04:00:00'],
    ]) {
      await logTrade(head, { strategy: 'Edges', pnl, closedAt: `2025-03-${time}Z` });
      seen.push(await netPnl());
    }
    expect(seen).toEqual(['0', '20', '320', '320']);
  });

  it("holds a position's outcome on its last day, and each part's money on its own", async () => {
    await addStrategy(head, 'Carry');
    await logTrade(head, { strategy: 'Carry', positionId: 'P', pnl: '10', closedAt: '2025-03-03' });
    await logTrade(head, { strategy: 'Carry', positionId: 'P', pnl: '-4', closedAt: '2025-03-04' });
    expect(await figuresOf(head, { to: '2025-03-03' })).toMatchObject([{ wins: 0, losses: 0, netPnl: '10' }]);
    expect(await figuresOf(head, { from: '2025-03-04' })).toMatchObject([{ wins: 1, losses: 0, netPnl: '-4' }]);
  });

  it.each([{ from: '2025-02-30' }, { from: '03/04/2025' }, { from: '2025-03-02', to: '2025-03-01' }])(
    'is refused as %o',
    async (query) => {
      expect((await head.send('GET /api/v1/leaderboard', { query })).status).toBe(400);
    },
  );
});

describe('the leaderboard answers', () => {
  it('for all time without the tables of trades and of days', async () => {
    await load(head, trades, ZONE);
    await hide('Entry');
    await hide('DayTally');
    const row = { trades: 240, pProfitable: expect.any(Number), evidenceFor: expect.any(Number) };
    expect(await figuresOf(head, { sort: 'pProfitable' })).toMatchObject([row, row]);
    expect((await head.send('GET /api/v1/leaderboard', { query: SPRING })).status).toBe(500);
  });

  it('for a range without the table of trades', async () => {
    await load(head, trades, ZONE);
    await hide('Entry');
    expect(await figuresOf(head, SPRING)).toMatchObject([{ observations: 34 }, { observations: 34 }]);
  });
});
