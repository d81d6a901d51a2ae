import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../../contracts/leaderboard';
import type { Standing } from '../../contracts/standings';
import type { Day } from '../../domain/time/calendar';
import { needsAttention } from '../../domain/judging/flags';
import { nameKey } from '../../domain/ledger/strategy';
import type { Assessment } from './assessment';
import { Board } from './board';
import type { DeskState } from './desk-state';
import { listOn } from './order';

function ownersOf({ strategies }: DeskState): Leaderboard['owners'] {
  const names = new Map<string, string>();
  for (const { strategy } of strategies.values())
    if (strategy.ownerId !== null) names.set(strategy.ownerId, strategy.owner ?? '');
  return [...names].map(([id, name]) => ({ id, name })).sort((x, y) => x.name.localeCompare(y.name));
}

/** The tests that need a verdict or flags come last, since they cost the most. */
function filterFor(query: LeaderboardQuery, today: Day): (assessment: Assessment) => boolean {
  const { ownerId, status, verdict, flag, attention } = query;
  const search = nameKey(query.search ?? '');
  return (assessment) => {
    const { strategy } = assessment;
    return (
      (!search || strategy.nameKey.includes(search)) &&
      (!ownerId || strategy.ownerId === ownerId) &&
      (!status || strategy.status === status) &&
      (!verdict || assessment.judgement.verdict === verdict) &&
      (!flag || assessment.flags(today).includes(flag)) &&
      (!attention || needsAttention(strategy.status, assessment.judgement.verdict, assessment.flags(today)))
    );
  };
}

const rows = new WeakMap<Standing, LeaderboardRow>();

/** The same object for as long as nothing in it changes, so that it need be written out only once. */
function rowOf(rank: number | null, standing: Standing): LeaderboardRow {
  let row = rows.get(standing);
  if (row?.rank !== rank) rows.set(standing, (row = { rank, ...standing }));
  return row;
}

async function leaderboardOf(board: Board, query: LeaderboardQuery): Promise<Leaderboard> {
  const { sort, reverse, offset, limit } = query;
  const passes = filterFor(query, board.circumstances.today);
  const passing = (await listOn(board, sort, reverse)).filter(({ contender }) => passes(contender.assessment));
  const traded = passing.filter(({ contender }) => contender.assessment.sums.trades > 0);
  const matching = query.traded ? traded : passing;
  return {
    total: matching.length,
    untraded: passing.length - traded.length,
    strategies: matching
      .slice(offset, offset + limit)
      .map(({ rank, contender }) => rowOf(rank, board.standingOf(contender.assessment))),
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
