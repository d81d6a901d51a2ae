import type { Random } from '@/lib/stats/random';
import { times, type Result } from './records';

export const pickWith =
  (random: Random) =>
  <T>(items: readonly T[]) =>
    items[Math.floor(random() * items.length)];

/** A way of trading: its payoffs, how far its hit rate is from break-even, and how often amounts are left out. */
export function anyTrader(random: Random): () => Result {
  const pick = pickWith(random);
  const [win, loss] = pick([
    [10, 10],
    [10, 10],
    [30, 10],
    [90, 5],
    [10, 25],
    [6, 62],
    [5, 150],
  ]);
  const rate = loss / (win + loss) + pick([-0.2, -0.08, -0.03, 0, 0, 0.03, 0.08, 0.2, 0.45]);
  const [spread, windfalls] = [pick([0, 0, 1, 3]), pick([0, 0, 0, 0.02])];
  const [scratches, scratch] = [pick([0, 0, 0, 0.1, 0.7]), pick([0, 4, -4])];
  const [unpricedWins, unpricedLosses] = pick([
    [0, 0],
    [0, 0],
    [0, 0],
    [0, 0],
    [1, 1],
    [0.97, 0.97],
    [0.7, 0.7],
    [0.1, 0.1],
    [0, 1],
  ]);
  return () => {
    if (random() < scratches) return unpricedWins > 0.5 ? 'scratch' : scratch;
    const isWin = random() < rate;
    if (random() < (isWin ? unpricedWins : unpricedLosses)) return isWin ? 'win' : 'loss';
    const size = Math.exp(spread * (random() - 0.5)) * (isWin && random() < windfalls ? 100 : 1);
    return isWin ? Math.ceil(win * size) : -Math.ceil(loss * size);
  };
}

/** Some records are one short cycle of days over and over, so that they can be carried on in small exact steps. */
export function anyRecord(random: Random) {
  const [pick, trade] = [pickWith(random), anyTrader(random)];
  const [length, cycles] = pick([
    [2, 1],
    [12, 1],
    [33, 1],
    [45, 1],
    [120, 1],
    [220, 1],
    [7, 6],
    [11, 10],
  ]);
  const busiest = pick([1, 1, 3]);
  const cycle = times(length, 0).map(() => times(Math.ceil(busiest * random()), 0).map(trade));
  return {
    cycle,
    days: times(cycles, cycle).flat(),
    scratchBand: pick([0, 4]),
    pinned: pick([null, null, null, null, null, 0.25, 0.5, 0.85]),
    worstDay: pick([null, 20, 200]),
    status: pick(['active', 'active', 'active', 'active', 'paused', 'retired'] as const),
  };
}
export type GeneratedRecord = ReturnType<typeof anyRecord>;
