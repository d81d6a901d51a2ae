import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DAY_MS } from '../../lib/domain/time/calendar';
import { MACHINE_OWNER } from '../../lib/domain/permissions';
import { verifyTallies } from '../../lib/services/ledger/verify';
import { seededRandom, type Random } from '../../lib/stats/random';
import { person, type Caller } from '../support/api';
import { startAfresh, useFreshDesk } from '../support/database';
import { changeStrategy, correctTrade, logTrade, moveTrade, voidTrade } from '../support/desk';
import { modelFigures } from './figures-model';
import type { ModelTrade } from './ledger-model';
import { centsAt, decimalOf, figuresOf, FIRST_CLOSE, isoOf, load, longRecords, NAMES } from './long-record';

vi.setConfig({ testTimeout: 180_000 });

useFreshDesk();
beforeEach(() => void vi.setSystemTime(FIRST_CLOSE + 70 * DAY_MS));
afterEach(() => vi.useRealTimers());

/** Makes one change through the API, and the same one to the list. */
async function change(head: Caller, trades: ModelTrade[], step: number, random: Random) {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const latest = trades.reduce((x, y) => (x.closedAt > y.closedAt ? x : y));
  // The last day is kept differently from the others, so it gets its share of the changes.
  const old = random() < 0.4 ? latest : pick(trades);
  const backDated = FIRST_CLOSE + Math.floor(random() * 60 * DAY_MS);
  const closedAt = pick([backDated, latest.closedAt + 1000, latest.closedAt + DAY_MS / 3]);
  const next = { ...old, closedAt, cents: centsAt(0.6, random), positionId: pick([null, null, 'P1', 'P19']) };
  const facts = { closedAt: isoOf(closedAt), pnl: decimalOf(next.cents), positionId: next.positionId };
  if (step % 5 < 2) {
    trades.push(next);
    return logTrade(head, { ...facts, strategy: NAMES[old.strategyId - 1] });
  }

  const listed = await head.call('GET /api/v1/strategies/{id}/trades', {
    params: { id: old.strategyId },
    query: { limit: 1000 },
  });
  const held = listed.trades.find((trade) => trade.closedAt === isoOf(old.closedAt))!;
  trades.splice(trades.indexOf(old), 1);
  if (step % 5 === 2) return voidTrade(head, held);
  const moved = { ...old, strategyId: 3 - old.strategyId };
  trades.push(step % 5 === 3 ? next : moved);
  return step % 5 === 3
    ? correctTrade(head, held, facts)
    : moveTrade(head, held, { strategy: NAMES[moved.strategyId - 1] });
}

async function expectModel(head: Caller, trades: ModelTrade[], timeZone: string, band: number) {
  const rows = await figuresOf(head);
  for (const row of rows) {
    const own = trades.filter(({ strategyId }) => strategyId === row.id);
    const { figures, isDecaying } = modelFigures(own, timeZone, band, 900);
    expect(row).toMatchObject(figures);
    expect(row.flags.includes('decaying')).toBe(isDecaying);
  }
  expect((await verifyTallies(MACHINE_OWNER)).discrepancies).toEqual([]);
  return rows;
}

it.each([
  [1, 'UTC', 'America/New_York'],
  [2, 'Asia/Kolkata', 'Pacific/Auckland'],
])('a much-changed desk equals a recount and a fresh load (seed %i, %s then %s)', async (seed, firstZone, zone) => {
  const random = seededRandom(seed);
  const head = await person('head');
  const trades = longRecords(random);
  await load(head, trades, firstZone);

  let [timeZone, band] = [firstZone, 0];
  for (let step = 0; step < 45; step++) {
    if (step === 15) await head.call('PATCH /api/v1/desk', { body: { timeZone: (timeZone = zone) } });
    if (step === 30)
      for (const id of [1, 2]) await changeStrategy(head, { id }, { scratchBand: decimalOf((band = 40)) });
    await change(head, trades, step, random);
    await expectModel(head, trades, timeZone, band);
  }

  const changed = await figuresOf(head);
  expect(changed).toMatchObject([{ verdict: 'edge' }, { flags: expect.arrayContaining(['decaying']) }]);
  await startAfresh();
  const other = await person('head');
  await load(other, trades.toReversed(), timeZone, band);
  expect(await figuresOf(other)).toEqual(changed);
});
