import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../../contracts/leaderboard';
import type { Standing } from '../../contracts/standings';
import type { Day } from '../../domain/time/calendar';
import { needsAttention } from '../../domain/judging/flags';
import { isListed } from '../../domain/ledger/archive';
import { nameKey } from '../../domain/ledger/strategy';
import { filterInTurns, mapInTurns } from '../../domain/turns';
import type { Assessment } from './assessment';
import { Board } from './board';
import type { DeskState } from './desk-state';
import { listOn } from './order';

function ownersOf({ strategies }: DeskState): Leaderboard['owners'] {
  const owners = new Map<string, Leaderboard['owners'][number]>();
  for (const { strategy } of strategies.values()) {
    if (strategy.ownerId === null) continue;
    const owner = owners.get(strategy.ownerId) ?? { id: strategy.ownerId, name: strategy.owner ?? '', active: 0 };
    if (strategy.status === 'active') owner.active++;
    owners.set(owner.id, owner);
  }
  return [...owners.values()].sort((x, y) => x.name.localeCompare(y.name));
}

/** Null if the query filters nothing. The tests that need a verdict or flags come last, since they cost the most. */
function filterFor(query: LeaderboardQuery, today: Day): ((assessment: Assessment) => boolean) | null {
  const { ownerId, status, verdict, flag, attention } = query;
  const search = nameKey(query.search ?? '');
  if (![search, ownerId, status, verdict, flag, attention].some(Boolean)) return null;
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

/** Gives the same object until the rank or the figures change, so that its JSON from an earlier answer can be reused. */
function rowOf(rank: number | null, standing: Standing): LeaderboardRow {
  let row = rows.get(standing);
  if (row?.rank !== rank) rows.set(standing, (row = { rank, ...standing }));
  return row;
}

async function leaderboardOf(board: Board, query: LeaderboardQuery): Promise<Leaderboard> {
  const { sort, reverse, offset, limit } = query;
  const passes = filterFor(query, board.circumstances.today);
  const places = await listOn(board, sort, reverse);
  const found = passes ? await filterInTurns(places, ({ contender }) => passes(contender.assessment)) : places;
  const passing = found.filter(({ contender }) => isListed(contender.assessment.strategy, query.archived));
  const traded = passing.filter(({ contender }) => contender.assessment.sums.trades > 0);
  const matching = query.traded ? traded : passing;
  return {
    total: matching.length,
    untraded: passing.length - traded.length,
    archived: found.filter(({ contender }) => contender.assessment.strategy.archived).length,
    strategies: await mapInTurns(matching.slice(offset, offset + limit), ({ rank, contender }) =>
      rowOf(rank, board.standingOf(contender.assessment)),
    ),
    owners: ownersOf(board.state),
    hasDeskPrior: await board.hasDeskPrior(),
    deskPrior: board.chosenDeskPrior,
  };
}

const MAX_KEPT_ANSWERS = 20;
/** After a write, every open browser asks the same few questions at once, so an answer is shared even while it is being made. */
const answers = new WeakMap<DeskState, Map<string, Promise<Leaderboard>>>();

/** Reads tallies only, never trades. The answer is shared, and must not be changed. */
export async function getLeaderboard(query: LeaderboardQuery): Promise<Leaderboard> {
  const board = await Board.open(query);
  const kept = answers.get(board.state) ?? new Map<string, Promise<Leaderboard>>();
  const key = JSON.stringify([query, board.circumstances]);
  const answer = kept.get(key) ?? leaderboardOf(board, query);
  if (kept.size < MAX_KEPT_ANSWERS) answers.set(board.state, kept.set(key, answer));
  return answer.catch((error: unknown) => {
    kept.delete(key);
    throw error;
  });
}
