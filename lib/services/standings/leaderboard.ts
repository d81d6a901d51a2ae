import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../../contracts/leaderboard';
import type { Standing } from '../../contracts/standings';
import type { Day } from '../../domain/time/calendar';
import { needsAttention } from '../../domain/judging/flags';
import { isListed } from '../../domain/ledger/archive';
import { nameKey } from '../../domain/ledger/strategy';
import { filterInTurns, mapInTurns } from '../../domain/turns';
import { Board } from './board';
import type { DeskState } from './desk-state';
import { foldedRow, stateOf, verdictOf } from './fold';
import { listOn, type Place } from './order';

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
function filterFor(query: LeaderboardQuery, today: Day): ((contender: Place['contender']) => boolean) | null {
  const { ownerId, status, verdict, flag, attention } = query;
  const search = nameKey(query.search ?? '');
  if (![search, ownerId, status, verdict, flag, attention].some(Boolean)) return null;
  return (contender) => {
    const { assessment, fold } = contender;
    const members = fold?.variants ?? [assessment];
    const state = stateOf(contender);
    return (
      (!search ||
        contender.nameKey.includes(search) ||
        members.some(({ strategy }) => strategy.nameKey.includes(search))) &&
      (!ownerId || members.some(({ strategy }) => strategy.ownerId === ownerId)) &&
      (!status || state.status === status) &&
      (!verdict || verdictOf(contender) === verdict) &&
      (!flag || assessment.flags(today).includes(flag)) &&
      (!attention || needsAttention(state.status, verdictOf(contender), assessment.flags(today)))
    );
  };
}

const rows = new WeakMap<Standing, LeaderboardRow>();

/** Gives the same object until the rank or the figures change, so that its JSON from an earlier answer can be reused. */
function rowOf(board: Board, { rank, contender: { assessment, fold } }: Place): LeaderboardRow {
  const standing = board.standingOf(assessment);
  if (fold) return { rank, ...foldedRow({ assessment, fold }, standing, board.circumstances.baseRate) };
  let row = rows.get(standing);
  if (row?.rank !== rank) rows.set(standing, (row = { rank, ...standing }));
  return row;
}

async function leaderboardOf(board: Board, query: LeaderboardQuery): Promise<Leaderboard> {
  const { sort, reverse, offset, limit } = query;
  const passes = filterFor(query, board.circumstances.today);
  const places = await listOn(board, sort, reverse, query.stage === 'backtest' && !query.unfold);
  const found = passes ? await filterInTurns(places, ({ contender }) => passes(contender)) : places;
  const passing = found.filter(({ contender }) => isListed(stateOf(contender), query.archived));
  const traded = passing.filter(({ contender }) => contender.assessment.sums.trades > 0);
  const matching = query.traded ? traded : passing;
  return {
    total: matching.length,
    untraded: passing.length - traded.length,
    archived: found.filter(({ contender }) => stateOf(contender).archived).length,
    strategies: await mapInTurns(matching.slice(offset, offset + limit), (place) => rowOf(board, place)),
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
