import { describe, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../lib/domain/time/calendar';
import {
  addDays,
  addStrategy,
  changeStrategy,
  correctTrade,
  decide,
  latestTradeOf,
  logTrade,
  moveTrade,
  voidTrade,
} from '../support/desk';
import { ownPEdgeOf, profitOf } from '../support/method';
import { run } from '../unit/records';
import { freeze, head } from './review-desk';

/** Freezes a review and lets a day pass. */
async function freezeAndWait(body = {}) {
  const { id } = await freeze(body);
  vi.setSystemTime(Date.now() + DAY_MS);
  return { id, read: () => head.call('GET /api/v1/reviews/{id}', { params: { id } }) };
}

describe('a frozen review', () => {
  it('is untouched by later trades, names, settings and decisions', async () => {
    const gap = await addDays(head, 'Gap fade', 110, 90);
    await logTrade(head, { strategy: 'Gap fade', pnl: '3', positionId: 'P' });
    const { read } = await freezeAndWait({ note: 'Monthly' });
    const frozen = await read();
    expect(frozen).toMatchObject({
      note: 'Monthly',
      author: 'head',
      strategies: [{ figures: { wins: 111 }, isRestated: false }],
    });

    await logTrade(head, { strategy: 'Gap fade', pnl: '-50', positionId: 'P' });
    await logTrade(head, { strategy: 'Gap fade', pnl: '-50', stage: 'paper', closedAt: '2024-02-01' });
    await changeStrategy(head, gap, { name: 'Gaps', scratchBand: '2', breakEven: 0.3, worstDay: '100' });
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Pacific/Auckland', baseRate: 0.3 } });
    await head.call('PATCH /api/v1/users/{id}', { params: { id: head.id }, body: { name: 'Desk head' } });
    await decide(head, gap, 'retired');
    await addDays(head, 'Newcomer', 20, 0);
    expect(await read()).toEqual(frozen);
  });

  it('restates corrections beside its figures, under the settings of the time and without later trades', async () => {
    const gap = await addDays(head, 'Gap fade', 110, 90, { worstDay: '4' });
    await addDays(head, 'Rival', 111, 88);
    const lastLoss = await latestTradeOf(head, gap);
    // One day in UTC, but two in Auckland.
    await logTrade(head, { strategy: 'Gap fade', pnl: '3', positionId: 'P', closedAt: '2025-06-09T01:00Z' });
    await logTrade(head, { strategy: 'Gap fade', pnl: '-1', closedAt: '2025-06-09T23:00Z' });
    const { read } = await freezeAndWait();
    const frozen = (await read()).strategies;

    await logTrade(head, { strategy: 'Gap fade', pnl: '-50', positionId: 'P' });
    await logTrade(head, { strategy: 'Gap fade', pnl: '-50' });
    await changeStrategy(head, gap, { name: 'Gaps', scratchBand: '2', breakEven: 0.3, worstDay: '100' });
    await head.call('PATCH /api/v1/desk', { body: { timeZone: 'Pacific/Auckland' } });
    const { current } = await correctTrade(head, lastLoss, { pnl: '1' });

    const { chance, evidence } = profitOf([...Array(111).fill(1), ...Array(89).fill(-1), 2], 4);
    const [pEdge, pProfitable, evidenceFor] = [ownPEdgeOf([...run(111, 90), 3]), chance, evidence].map((x) =>
      expect.closeTo(x, 8),
    );
    const [rival, restated] = (await read()).strategies;
    expect(rival).toEqual({ ...frozen[0], restated: { ...frozen[0].figures, rank: 2 } });
    expect(restated).toMatchObject({
      ...frozen[1],
      isRestated: true,
      restated: { rank: 1, trades: 202, wins: 112, losses: 90, netPnl: '24', pEdge, pProfitable, evidenceFor },
    });

    await correctTrade(head, current!, { pnl: '-1' });
    expect((await read()).strategies).toEqual(frozen);
  });

  it('restates voids, moves, back-dated trades and trades re-dated across it', async () => {
    const [one, two] = [await addDays(head, 'One', 4, 3), await addDays(head, 'Two', 1, 1)];
    const { read } = await freezeAndWait();
    const records = async () => (await read()).strategies.map(({ restated }) => `${restated.wins}-${restated.losses}`);

    await voidTrade(head, await latestTradeOf(head, one));
    expect(await records()).toEqual(['4-2', '1-1']);
    await moveTrade(head, await latestTradeOf(head, one), { strategy: 'Two' });
    expect(await records()).toEqual(['4-1', '1-2']);
    await correctTrade(head, await latestTradeOf(head, two), { closedAt: '2025-06-11' });
    expect(await records()).toEqual(['4-1', '1-1']);
    await logTrade(head, { strategy: 'Two', pnl: '1', closedAt: '2025-06-10T11:00Z' });
    expect(await records()).toEqual(['4-1', '2-1']);
    expect((await read()).strategies).toMatchObject([{ figures: { losses: 3 } }, { figures: { wins: 1 } }]);
  });

  it('holds the decisions made since the review before', async () => {
    const carry = await addStrategy(head, 'Carry');
    await decide(head, carry, 'paused');
    const first = await freezeAndWait();
    await decide(head, carry, 'retired');
    const second = await freezeAndWait({ title: 'February' });
    await decide(head, carry, 'active');
    expect((await first.read()).decisions).toMatchObject([{ to: 'paused' }]);
    expect((await second.read()).decisions).toMatchObject([{ to: 'retired' }]);
    expect((await head.call('GET /api/v1/reviews')).reviews).toMatchObject([
      { title: 'February' },
      { title: expect.stringMatching(/10 Jun\w* 2025/) },
    ]);
  });

  it('exports both sets of figures as CSV, with names as text', async () => {
    const strategy = await addDays(head, '=Carry', 2, 5);
    const { id } = await freezeAndWait();
    await voidTrade(head, await latestTradeOf(head, strategy));
    const text = await (await head.request('GET /api/v1/reviews/{id}/figures.csv', { params: { id } })).text();
    const [header, ...rows] = text
      .trim()
      .split(/\r?\n/)
      .map((line) => line.replaceAll('"', '').split(','));
    expect(rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])))).toMatchObject([
      {
        strategy: "'=Carry",
        losses: '5',
        net_pnl: '-3',
        p_profitable: '',
        restated: 'yes',
        restated_losses: '4',
        restated_net_pnl: '-2',
      },
    ]);
  });
});
