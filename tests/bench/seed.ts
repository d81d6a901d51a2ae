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

const FUTURES = ['ES', 'NQ', 'CL', 'GC', 'ZN', '6E', 'RTY', 'YM'];
const SHARES = 400;
const TAGS = ['breakout', 'pullback', 'news', 'breakout,news', 'open', 'open,pullback'];
const NOTES = ['Chased the open', 'Stopped out on the number', 'Scaled in too early', 'Held through the close'];
const LONGEST_HOLD_MS = 2 * 86_400_000;
/** On about one trade in 20,000 each. */
export const RARE = { symbol: 'OJ', tag: 'outage', note: 'Fat finger' };

/** Every trade has a symbol, a side and an open time. One in ten has tags, and one in twenty a note. */
function detailsOf(closedAt: number, random: Random): Partial<TradeFacts> {
  const oneOf = (items: string[]) => items[Math.floor(random() * items.length)];
  const rarely = (value: string) => (random() < 1 / 20_000 ? value : null);
  return {
    symbol: rarely(RARE.symbol) ?? (random() < 0.8 ? oneOf(FUTURES) : `STK${Math.floor(random() * SHARES)}`),
    side: random() < 0.5 ? 'long' : 'short',
    openedAt: closedAt - Math.floor(LONGEST_HOLD_MS ** random()),
    tags: rarely(RARE.tag) ?? (random() < 0.1 ? oneOf(TAGS) : null),
    note: rarely(RARE.note) ?? (random() < 0.05 ? oneOf(NOTES) : null),
  };
}

/** The parts of a position share the details of its first. */
function withDetails(trades: TradeFacts[], random: Random): TradeFacts[] {
  let details: Partial<TradeFacts> = {};
  return trades.map((trade, index) => {
    if (!trade.positionId || trade.positionId !== trades[index - 1]?.positionId)
      details = detailsOf(trade.closedAt, random);
    return { ...trade, ...details };
  });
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
  // Details have a stream of their own, so that changing them changes no P&L.
  const [random, forDetails] = [seededRandom(1), seededRandom(3)];
  const seed = () =>
    database().write(async (write) => {
      for (const [index, count] of unevenCounts(size).entries()) {
        const strategy = await addStrategy(write, actor, { name: strategyName(index), worstDay: WORST_DAY });
        await withLedger(write, async (ledger) => {
          const postings = withDetails(tradesOf(strategy.id, count, random), forDetails).map((add) => ({ add }));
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
