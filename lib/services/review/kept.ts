import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { Kept, KeptFigures } from '../../contracts/reviews';
import { strategySchema } from '../../contracts/strategies';
import { getLeaderboard } from '../leaderboard';

export function keptFiguresOf(row: LeaderboardRow): KeptFigures {
  const {
    rank,
    trades,
    unpriced,
    wins,
    losses,
    scratches,
    rawHitRate,
    netPnl,
    verdict,
    evidenceFor,
    evidenceAgainst,
    pProfitable,
  } = row;
  const { mean: shrunkHitRate, low, high, pEdge } = row.sceptical;
  const record = { trades, unpriced, wins, losses, scratches, rawHitRate, netPnl };
  return {
    rank,
    ...record,
    shrunkHitRate,
    low,
    high,
    pEdge,
    pEdgeFlat: row.flat.pEdge,
    pProfitable,
    verdict,
    evidenceFor,
    evidenceAgainst,
  };
}

export function toKept(row: LeaderboardRow): Kept {
  return { strategy: strategySchema.parse(row), figures: keptFiguresOf(row), flags: row.flags };
}

/** Reviews and decisions are always of the live record, for all time, under the sceptical prior. */
export async function liveRows(search?: string): Promise<LeaderboardRow[]> {
  return (
    await getLeaderboard({ stage: 'live', prior: 'sceptical', sort: 'pEdge', search, offset: 0, limit: Infinity })
  ).strategies;
}
