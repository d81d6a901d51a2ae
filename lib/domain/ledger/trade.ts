import { invalid } from '../errors';
import { isInRange, OUT_OF_RANGE, toDecimal, type Money } from '../money/money';
import { formatMoment } from '../wording/format-time';

export const STAGES = ['live', 'paper', 'backtest'] as const;
export type Stage = (typeof STAGES)[number];

export const OUTCOMES = ['win', 'loss', 'scratch'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const SIDES = ['long', 'short'] as const;
export type Side = (typeof SIDES)[number];

export const MAX_LABEL_LENGTH = 200;
export const MAX_NOTE_LENGTH = 2000;

/** Room for a sender whose clock runs a little fast. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** A trade has a net P&L or, failing that, an outcome: never both, since the outcome follows from the P&L. */
export interface Result {
  pnl: Money | null;
  outcome: Outcome | null;
}

/** What one version of a trade says. Times are milliseconds since 1970. */
export interface TradeFacts extends Result {
  strategyId: number;
  stage: Stage;
  closedAt: number;
  openedAt: number | null;
  fees: Money | null;
  symbol: string | null;
  side: Side | null;
  positionId: string | null;
  externalId: string | null;
  note: string | null;
  /** Those that came with the trade, as `joinTags` gives them. Every version has the first's: later ones are annotations. */
  tags?: string | null;
  /** Seconds ahead of UTC of the zone assumed for an imported time that named none. It gives back the time as written. */
  assumedOffset?: number | null;
  /** The broker account that an imported row named. It tells one account's copy of a trade from another's. */
  account?: string | null;
  /** Its file gave the close only to the minute, so a later one that has the seconds repeats it. */
  withoutSeconds?: true | null;
}

/** One version of a trade in the ledger. A trade's id is that of its first entry. */
export interface Entry extends TradeFacts {
  id: number;
  tradeId: number;
  changeId: number;
}

/** Spelt out, because a spread takes a tenth of an import's time. */
export function entryOf(id: number, tradeId: number, changeId: number, facts: TradeFacts): Entry {
  return {
    id,
    tradeId,
    changeId,
    strategyId: facts.strategyId,
    stage: facts.stage,
    closedAt: facts.closedAt,
    openedAt: facts.openedAt,
    pnl: facts.pnl,
    outcome: facts.outcome,
    fees: facts.fees,
    symbol: facts.symbol,
    side: facts.side,
    positionId: facts.positionId,
    externalId: facts.externalId,
    note: facts.note,
    tags: facts.tags ?? null,
    assumedOffset: facts.assumedOffset ?? null,
    account: facts.account ?? null,
    withoutSeconds: facts.withoutSeconds ?? null,
  };
}

export const CHANGE_KINDS = ['log', 'import', 'correct', 'move', 'void', 'undo'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export function outcomeOfPnl(pnl: Money, scratchBand: Money): Outcome {
  if (pnl > scratchBand) return 'win';
  return pnl < -scratchBand ? 'loss' : 'scratch';
}

export function outcomeOf({ pnl, outcome }: Result, scratchBand: Money): Outcome {
  return outcome ?? outcomeOfPnl(pnl ?? 0n, scratchBand);
}

/** Reconciles a given P&L with a given outcome. Inside the band, both "scratch" and the sign are true. */
export function resultOf({ pnl, outcome }: Result, scratchBand: Money): Result {
  if (pnl === null) {
    if (outcome === null) throw invalid('pnl', 'give the net P&L, or an outcome of win, loss or scratch');
    return { pnl, outcome };
  }
  if (outcome !== null && outcome !== outcomeOfPnl(pnl, scratchBand) && outcome !== outcomeOfPnl(pnl, 0n)) {
    throw invalid('outcome', `"${outcome}" contradicts a pnl of ${toDecimal(pnl)}`);
  }
  return { pnl, outcome: null };
}

export function checkFacts(trade: Pick<TradeFacts, 'pnl' | 'fees' | 'closedAt' | 'openedAt'>, now: number): void {
  if (trade.pnl !== null && !isInRange(trade.pnl)) throw invalid('pnl', OUT_OF_RANGE);
  if (trade.fees !== null && !isInRange(trade.fees)) throw invalid('fees', OUT_OF_RANGE);
  if (trade.closedAt > now + CLOCK_SKEW_MS) {
    throw invalid('closedAt', `${formatMoment(new Date(trade.closedAt).toISOString(), 'UTC')} UTC is in the future`);
  }
  if (trade.closedAt < 0) throw invalid('closedAt', 'must be in 1970 or later');
  if (trade.openedAt !== null && trade.openedAt > trade.closedAt) throw invalid('openedAt', 'is after the close');
}

/** The facts in which two versions of a trade differ. */
export function differences(before: TradeFacts, after: TradeFacts): (keyof TradeFacts)[] {
  return FACT_NAMES.filter((name) => before[name] !== after[name]);
}

const FACT_NAMES = [
  'strategyId',
  'stage',
  'closedAt',
  'openedAt',
  'pnl',
  'outcome',
  'fees',
  'symbol',
  'side',
  'positionId',
  'externalId',
  'note',
] as const satisfies readonly (keyof TradeFacts)[];

export const NO_DETAILS = {
  openedAt: null,
  pnl: null,
  outcome: null,
  fees: null,
  symbol: null,
  side: null,
  positionId: null,
  externalId: null,
  note: null,
} as const satisfies Partial<TradeFacts>;

/** Trades that close at one instant are taken in the order in which they were first logged. */
export function byClose(x: Pick<Entry, 'closedAt' | 'tradeId'>, y: typeof x): number {
  return x.closedAt - y.closedAt || x.tradeId - y.tradeId;
}

/** Names one strategy's trades at one stage. */
export function recordKey({ strategyId, stage }: Pick<TradeFacts, 'strategyId' | 'stage'>): string {
  return `${strategyId} ${stage}`;
}
