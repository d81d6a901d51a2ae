import { describe, expect, it } from 'vitest';
import { database } from '../../lib/db/database';
import { scanSize } from '../../lib/db/ledger/entry-pages';
import { walkRecord, type Walk } from '../../lib/services/ledger/walk';
import { person } from '../support/api';
import { useFreshDesk } from '../support/database';
import { addStrategy, correctTrade, latestTradeOf } from '../support/desk';
import { csv, importText } from '../support/import';

useFreshDesk();

const ONE = 100_000_000n;
const closeOf = (second: number) => Date.UTC(2024, 2, 4) + 1000 * second;
const rowsOf = (count: number, line: (index: number) => string) => Array.from({ length: count }, (_, at) => line(at));
const trades = (count: number, from: number, positionId = '') =>
  csv(
    'closed_at,pnl,position_id',
    ...rowsOf(count, (at) => `${new Date(closeOf(from + at)).toISOString()},1,${positionId}`),
  );

async function walked(id: number, walk: Partial<Walk> = {}) {
  const steps = [];
  for await (const page of walkRecord(database().read, { strategy: { id, scratchBand: 0n }, stage: 'live', ...walk }))
    steps.push(...page);
  return { trades: steps.length, positions: steps.flatMap(({ position }) => position ?? []) };
}

describe('a read of many pages', () => {
  it('counts a position once, at its last part, whichever of its parts the span takes in', async () => {
    const head = await person('head');
    const strategy = await addStrategy(head, 'Scaled');
    const parts = 2 * scanSize() + 50;
    await importText(head, trades(parts, 0, 'P'), { strategy: 'Scaled' });
    await correctTrade(head, await latestTradeOf(head, strategy), { pnl: '11' });

    const whole = { outcome: 'win', pnl: BigInt(parts + 10) * ONE, closedAt: closeOf(parts - 1) };
    expect(await walked(strategy.id)).toEqual({ trades: parts, positions: [whole] });
    const end = { from: closeOf(parts - 5), until: closeOf(parts) };
    expect(await walked(strategy.id, { span: end })).toEqual({ trades: 5, positions: [whole] });
    const span = { from: 0, until: closeOf(parts - 5) };
    expect(await walked(strategy.id, { span })).toEqual({ trades: parts - 5, positions: [] });
    expect((await walked(strategy.id, { span, asItStood: true })).positions).toEqual([
      { outcome: 'win', pnl: BigInt(parts - 5) * ONE, closedAt: closeOf(parts - 6) },
    ]);
  });

  it('goes on past pages of cancelled trades', async () => {
    const head = await person('head');
    const strategy = await addStrategy(head, 'Undone');
    const cancelled = 2 * scanSize() + 50;
    const { id } = await importText(head, trades(cancelled, 0), { strategy: 'Undone' });
    await importText(head, trades(3, cancelled + 3600), { strategy: 'Undone' });
    await head.call('POST /api/v1/imports/{id}/undo', { params: { id: id! }, body: {} });
    expect((await walked(strategy.id)).trades).toBe(3);
  });

  it('loads every strategy that one write has changed', async () => {
    const head = await person('head');
    await head.call('GET /api/v1/leaderboard', { query: {} });
    const file = csv('strategy,closed_at,pnl', ...rowsOf(150, (at) => `S${at},2024-03-04,1`));
    await importText(head, file, { strategy: undefined });
    const { strategies } = await head.call('GET /api/v1/leaderboard', { query: { limit: 1000 } });
    expect(strategies.map(({ wins }) => wins)).toEqual(Array(150).fill(1));
  });

  it('restates a review for changes far apart in the ledger', async () => {
    const head = await person('head');
    const [early] = [await addStrategy(head, 'Early'), await addStrategy(head, 'Untouched')];
    await importText(head, trades(2, 0), { strategy: 'Early' });
    await importText(head, trades(3500, 0), { strategy: 'Untouched' });
    await importText(head, trades(2, 0), { strategy: 'Late' });
    const { id } = await head.call('POST /api/v1/reviews', { body: {} });
    await correctTrade(head, await latestTradeOf(head, early), { pnl: '-1' });
    await importText(head, trades(1, 7200), { strategy: 'Late' });
    const { strategies } = await head.call('GET /api/v1/reviews/{id}', { params: { id } });
    const restated = strategies.filter(({ isRestated }) => isRestated).map(({ strategy }) => strategy.name);
    expect(restated.sort()).toEqual(['Early', 'Late']);
  });
});
