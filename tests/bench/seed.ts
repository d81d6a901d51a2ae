import { withDesk } from '../../lib/cli/with-desk';
import { database } from '../../lib/db/database';
import { refreshStatisticsAfter } from '../../lib/db/sql';
import { MACHINE_OWNER as actor } from '../../lib/domain/permissions';
import { NO_DETAILS, type TradeFacts } from '../../lib/domain/ledger/trade';
import { withLedger } from '../../lib/services/ledger/draft';
import { addStrategy } from '../../lib/services/strategies/strategies';
import { seededRandom, type Random } from '../../lib/stats/random';

export interface DeskSize {
  strategies: number;
  trades: number;
}

const FIRST_CLOSE = Date.UTC(2021, 0, 1);
const SPAN_MS = 3 * 365 * 86_400_000;
const UNITS_PER_CENT = 1_000_000n;
/** Declared, so that sizes are free to rise as well as fall. */
const WORST_DAY = 100_000n * UNITS_PER_CENT;

export const strategyName = (index: number) => `Strategy ${index + 1}`;

/** Zipf's law: the nth busiest strategy has 1/n of the busiest one's trades. */
function unevenCounts({ strategies, trades }: DeskSize) {
  const weights = Array.from({ length: strategies }, (_, index) => 1 / (index + 1));
  const total = weights.reduce((sum, weight) => sum + weight);
  const counts = weights.map((weight) => Math.floor((trades * weight) / total));
  counts[0] += trades - counts.reduce((sum, count) => sum + count);
  return counts;
}

/** Three trades in every twenty close one position together. */
function tradesOf(strategyId: number, count: number, random: Random): TradeFacts[] {
  const hitRate = 0.45 + 0.1 * random();
  return Array.from({ length: count }, (_, index) => ({
    ...NO_DETAILS,
    strategyId,
    stage: 'live',
    closedAt: FIRST_CLOSE + Math.floor((SPAN_MS * (index + random())) / count),
    pnl: BigInt(Math.floor(random() * 20_000) * (random() < hitRate ? 1 : -1)) * UNITS_PER_CENT,
    positionId: index % 20 < 3 ? `P${Math.floor(index / 20)}` : null,
  }));
}

/** Fills a desk through the ledger, then corrects one trade in a hundred. */
export function seedDesk(url: string, size: DeskSize) {
  const random = seededRandom(1);
  const seed = () =>
    database().write(async (write) => {
      for (const [index, count] of unevenCounts(size).entries()) {
        const strategy = await addStrategy(write, actor, { name: strategyName(index), worstDay: WORST_DAY });
        await withLedger(write, async (ledger) => {
          const postings = tradesOf(strategy.id, count, random).map((add) => ({ add }));
          const entries = (await ledger.post({ actor, kind: 'import' }, postings)).postings.map(({ add }) => add!);
          const corrections = entries
            .filter(() => random() < 0.01)
            .map((entry) => ({ reverse: entry, add: { ...entry, pnl: -entry.pnl! } }));
          await ledger.post({ actor, kind: 'correct', reason: 'Wrong sign' }, corrections);
        });
      }
    });
  return withDesk(() => seed().then(() => refreshStatisticsAfter(size.trades)), url);
}
