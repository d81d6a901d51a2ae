import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, logTrade, standingOf } from '../support/desk';
import { largestFall } from '../support/method';
import { curveOf, lastCloseOf, recount } from './ledger-model';
import { randomDesk } from './random-desk';

useFreshDesk();

async function storedTallies() {
  const totals = await database().read.tally.findMany({ omit: { history: true, earlier: true } });
  const days = await database().read.dayTally.findMany({ omit: { marks: true } });
  return Object.fromEntries([
    ...totals.map(({ strategyId, stage, ...tally }) => [`${strategyId} ${stage}`, tally]),
    ...days.map(({ strategyId, stage, day, ...tally }) => [`${strategyId} ${stage} ${day}`, tally]),
  ]);
}

describe('tallies', () => {
  it.each([1, 2, 3])('equal an independent recount after each step of random sequence %i', async (seed) => {
    const head = await person('head');
    const { trades, rules, step, voidOne } = await randomDesk(head, seed);
    for (let index = 0; index < 120; index++) {
      await step();
      const expected = recount(trades, rules);
      expect(await storedTallies(), `step ${index}`).toEqual(expected);
      for (const row of (await head.call('GET /api/v1/leaderboard')).strategies) {
        const { wins = 0, losses = 0, scratches = 0 } = expected[`${row.id} live`] ?? {};
        const own = trades.filter(({ strategyId, stage }) => strategyId === row.id && stage === 'live');
        const maxDrawdown = String(largestFall(curveOf(own)) / 100);
        const lastTradeAt = own.length > 0 ? new Date(lastCloseOf(own)).toISOString() : null;
        expect(row, `step ${index}`).toMatchObject({ wins, losses, scratches, maxDrawdown, lastTradeAt });
      }
    }
    expect(await verifyTallies(MACHINE_OWNER)).toEqual({ strategies: 2, trades: trades.length, discrepancies: [] });

    while (trades.length > 0) await voidOne();
    expect(await storedTallies()).toEqual({});
  });

  it('count a position once when its parts arrive together', async () => {
    const head = await person('head');
    const strategy = await addStrategy(head, 'Carry');
    await Promise.all(['5', '5', '-12'].map((pnl) => logTrade(head, { strategy: 'Carry', pnl, positionId: 'P1' })));
    expect(await standingOf(head, strategy)).toMatchObject({ trades: 3, wins: 0, losses: 1, netPnl: '-2' });
  });

  it.each(['', '-'])('stay exact past 64 bits (sign "%s")', async (sign) => {
    const head = await person('head');
    const strategy = await addStrategy(head, 'Whale');
    const trade = { strategy: 'Whale', pnl: `${sign}89999999999.99999999`, positionId: 'P1' };
    for (let count = 0; count < 3; count++) expect((await logTrade(head, trade)).pnl).toBe(trade.pnl);
    const outcomes = sign ? { wins: 0, losses: 1 } : { wins: 1, losses: 0 };
    expect(await standingOf(head, strategy)).toMatchObject({ ...outcomes, netPnl: `${sign}269999999999.99999997` });
    expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  });
});
