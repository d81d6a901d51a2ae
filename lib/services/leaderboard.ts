import type { Leaderboard, LeaderboardQuery } from '../contracts/leaderboard';
import { nameKey } from '../domain/strategy';
import { Board } from './standings/board';
import type { DeskState } from './standings/desk-state';

function ownersOf({ strategies }: DeskState): Leaderboard['owners'] {
  const names = new Map<string, string>();
  for (const { strategy } of strategies.values())
    if (strategy.ownerId !== null) names.set(strategy.ownerId, strategy.owner ?? '');
  return [...names].map(([id, name]) => ({ id, name })).sort((x, y) => x.name.localeCompare(y.name));
}

/** Reads tallies only, never trades. */
export async function getLeaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
  const { sort, ownerId, status, offset, limit } = query;
  const board = await Board.open(query);
  const search = nameKey(query.search ?? '');
  const matching = (await board.ranked(sort)).filter(({ contender }) => {
    const { strategy } = contender.assessment;
    return (
      strategy.nameKey.includes(search) &&
      (!ownerId || strategy.ownerId === ownerId) &&
      (!status || strategy.status === status)
    );
  });
  return {
    total: matching.length,
    strategies: matching
      .slice(offset, offset + limit)
      .map(({ rank, contender }) => ({ rank, ...board.standingOf(contender.assessment) })),
    owners: ownersOf(board.state),
    hasDeskPrior: await board.hasDeskPrior(),
    deskPrior: board.chosenDeskPrior,
  };
}
