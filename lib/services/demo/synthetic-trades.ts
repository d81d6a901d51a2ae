import { DAY_MS, HOUR_MS } from '../../domain/time/calendar';
import { CENT, type Money } from '../../domain/money/money';
import { joinTags } from '../../domain/ledger/tags';
import { NO_DETAILS, type Outcome, type Stage, type TradeFacts } from '../../domain/ledger/trade';
import { shuffled, type Random } from '../../stats/random';

/** A stretch of a record, with exactly these results in a random order. */
export interface Spell {
  record: readonly [wins: number, losses: number, scratches?: number];
  /** The typical win and loss. Without it the trades have outcomes only. */
  payoff?: readonly [win: number, loss: number];
  /** From and to, in days before now. */
  daysAgo: readonly [number, number];
  stage?: Stage;
  /** In place of the strategy's. */
  symbol?: string;
  /** Each goes on about one trade in five, at random. */
  tags?: readonly string[];
}

export function toWholeCents(amount: number): Money {
  return BigInt(Math.round(amount * 100)) * CENT;
}

/** The same figures whatever today is: only the dates move. */
export function syntheticTrades(strategyId: number, usualSymbol: string, spell: Spell, random: Random): TradeFacts[] {
  const {
    record: [wins, losses, scratches = 0],
    payoff,
    daysAgo: [from, to],
    stage = 'live',
    symbol = usualSymbol,
  } = spell;
  const repeat = (outcome: Outcome, times: number): Outcome[] => Array<Outcome>(times).fill(outcome);
  const outcomes = shuffled(
    [...repeat('win', wins), ...repeat('loss', losses), ...repeat('scratch', scratches)],
    random,
  );
  const yesterday = Math.floor(Date.now() / DAY_MS) - 1;

  return outcomes.map((outcome, index) => {
    const day = yesterday - Math.round(from - ((from - to) * (index + 1)) / outcomes.length);
    const closedAt = day * DAY_MS + Math.round((14 + 6 * random()) * 3600) * 1000;
    const typical = payoff && { win: payoff[0], loss: -payoff[1], scratch: 0 }[outcome];
    const result = typical === undefined ? { outcome } : { pnl: toWholeCents(typical * (0.6 + 0.8 * random())) };
    const side = random() < 0.5 ? 'long' : 'short';
    const tags = joinTags(spell.tags?.filter(() => random() < 0.2) ?? []);
    const openedAt = closedAt - 2 * HOUR_MS;
    return { ...NO_DETAILS, ...result, strategyId, stage, symbol, side, tags, closedAt, openedAt };
  });
}
