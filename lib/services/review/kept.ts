import { leaderboardQuerySchema, type LeaderboardRow } from '../../contracts/leaderboard';
import { keptSchema, type Kept, type KeptFigures } from '../../contracts/kept';
import type { Basis } from '../../domain/wording/verdict-words';
import { giveWay, mapInTurns } from '../../domain/turns';
import { getLeaderboard } from '../standings/leaderboard';

export const KEPT_VERSION = 2;

export function keptFiguresOf(row: LeaderboardRow): KeptFigures {
  const { mean: shrunkHitRate, low, high, pEdge } = row.sceptical;
  return keptSchema.shape.figures.parse({ ...row, shrunkHitRate, low, high, pEdge, pEdgeFlat: row.flat.pEdge });
}

export function toKept(row: LeaderboardRow): Kept {
  const strategy = keptSchema.shape.strategy.parse(row);
  return { version: KEPT_VERSION, strategy, figures: keptFiguresOf(row), flags: row.flags };
}

/** In version 1, a single amount was enough for a verdict to rest on profit. */
export function basisInVersion1({ trades, unpriced }: Pick<KeptFigures, 'trades' | 'unpriced'>): Basis {
  return trades > 0 && trades === unpriced ? 'hit-rate' : 'profit';
}

/** Figures stored without a version number are of version 1, in which every break-even was a fixed rate. */
export function readKept(stored: unknown): Kept {
  const { version, strategy, figures, flags } = stored as Kept;
  if (version !== undefined) return keptSchema.parse(stored);
  return keptSchema.parse({
    version: 1,
    strategy: { ...strategy, breakEvenFrom: 'pinned' },
    figures: { ...figures, breakEven: strategy.breakEven, basis: basisInVersion1(figures) },
    flags,
  });
}

export async function keptIn(review: { figures: string }): Promise<Kept[]> {
  // Reading a large desk's review and parsing it each take a whole slice.
  await giveWay();
  return mapInTurns(JSON.parse(review.figures) as unknown[], readKept);
}

/**
 * Reviews and decisions are always of the default leaderboard: live, all time, own break-evens, the sceptical prior.
 * Archived strategies are included, so that tidying hides nothing.
 */
export async function liveRows(search?: string): Promise<LeaderboardRow[]> {
  return (await getLeaderboard({ ...leaderboardQuerySchema.parse({ search, archived: 'include' }), limit: Infinity }))
    .strategies;
}
