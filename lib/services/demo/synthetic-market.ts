import { DAY_MS, type Day } from '../../domain/time/calendar';
import type { TradeFacts } from '../../domain/ledger/trade';
import type { Prices } from '../../importers/price-file';
import type { Random } from '../../stats/random';

const DAYS = 1100;

/** A random walk that nearly always falls on the days when these trades lose, as a market does on a put seller. */
export function syntheticMarket(follower: readonly TradeFacts[], random: Random): Prices {
  const lost = new Set(
    follower.filter(({ pnl }) => pnl !== null && pnl < 0n).map(({ closedAt }) => Math.floor(closedAt / DAY_MS)),
  );
  const values = new Map<Day, number>();
  const today = Math.floor(Date.now() / DAY_MS);
  for (let day = today - DAYS, price = 100; day < today; day++) {
    const rises = random() < (lost.has(day) ? 0.05 : 0.54);
    values.set(day, (price *= 1 + (rises ? 0.012 : -0.012) * random()));
  }
  return { column: 'Close', values, missing: 0 };
}
