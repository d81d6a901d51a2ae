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

async function leaderboardOf(board: Board, query: LeaderboardQuery): Promise<Leaderboard> {
  const { sort, ownerId, status, offset, limit } = query;
  const search = nameKey(query.search ?? '');
  const matching = (await board.ranked(sort)).filter(({ contender }) => {
    const { strategy } = contender.assessment;
    return (
      (!search || strategy.nameKey.includes(search)) &&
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

const MAX_KEPT_ANSWERS = 20;
/** After a write, every open browser asks the same few questions. */
const answers = new WeakMap<DeskState, Map<string, Leaderboard>>();

/** Reads tallies only, never trades. The answer is shared, and must not be changed. */
export async function getLeaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
  const board = await Board.open(query);
  const kept = answers.get(board.state) ?? new Map<string, Leaderboard>();
  const key = JSON.stringify([query, board.circumstances]);
  const answer = kept.get(key) ?? (await leaderboardOf(board, query));
  if (kept.size < MAX_KEPT_ANSWERS) answers.set(board.state, kept.set(key, answer));
  return answer;
}
