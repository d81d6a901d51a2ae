import type { Leaderboard, LeaderboardQuery } from '../contracts/leaderboard';
import type { StrategyRow } from '../db/strategies';
import { rank } from '../domain/ranking';
import { nameKey } from '../domain/strategy';
import { currentStandings } from './standings';

function ownersOf(strategies: readonly StrategyRow[]): Leaderboard['owners'] {
  const names = new Map<string, string>();
  for (const { ownerId, owner } of strategies) if (ownerId !== null && owner !== null) names.set(ownerId, owner);
  return [...names].map(([id, name]) => ({ id, name })).sort((x, y) => x.name.localeCompare(y.name));
}

/** Reads tallies only, never trades. */
export async function getLeaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
  const { stage, prior, sort, ownerId, status, offset, limit } = query;
  const standings = Array.from((await currentStandings()).values(), (strategy) => strategy.at(stage));
  const search = nameKey(query.search ?? '');
  const matching = rank(standings, prior, sort).filter(
    ({ contender: { strategy } }) =>
      strategy.nameKey.includes(search) &&
      (!ownerId || strategy.ownerId === ownerId) &&
      (!status || strategy.status === status),
  );
  return {
    total: matching.length,
    strategies: matching.slice(offset, offset + limit).map(({ rank, contender }) => ({ rank, ...contender.view })),
    owners: ownersOf(standings.map(({ strategy }) => strategy)),
  };
}
