import type { Decision } from '../../contracts/decisions';
import type { Kept } from '../../contracts/kept';
import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { FlagCause, PinChange, ReviewChanges, ReviewChangesQuery } from '../../contracts/reviews';
import { strategySchema, type StrategyView } from '../../contracts/strategies';
import type { Actor } from '../../domain/permissions';
import { pinnedBreakEvenOf } from '../../domain/ledger/strategy';
import { calendarOf } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { FLAGS, isReviewed, isWarning } from '../../domain/wording/flag-words';
import { VERDICTS } from '../../domain/wording/verdict-words';
import { currentState } from '../standings/desk-state';
import { backdatedImports } from './backdated-imports';
import { baselineFor } from './baseline';
import { flagCausesOf, flagsSince, needsDecision } from './concerns';
import { listDecisions } from './decisions';
import { deepestDrawdowns } from './deepest-drawdowns';
import { KEPT_VERSION, liveRows, toKept } from './kept';
import { ledgerEventsSince } from './ledger-events';
import { moneySince } from './money';
import { toHeading } from './reviews';
import { settingsSince } from './settings-since';

const RANK_MOVES = 10;

interface Pair {
  row: LeaderboardRow;
  now: Omit<Kept, 'strategy'> & { strategy: StrategyView };
  was: Kept | undefined;
  causes: FlagCause[];
  pinChange: PinChange | null;
}

function pinChangeOf(was: Kept | undefined, now: Kept): PinChange | null {
  // Version 1 did not record whether a rate was pinned or only the default.
  if (!was || was.version === 1 || pinnedBreakEvenOf(was.strategy) === pinnedBreakEvenOf(now.strategy)) return null;
  const rateOf = ({ strategy: { breakEven, breakEvenFrom } }: Kept): PinChange['to'] => ({ breakEven, breakEvenFrom });
  return { from: rateOf(was), to: rateOf(now) };
}

function verdictChanges(pairs: readonly Pair[]): ReviewChanges['verdictChanges'] {
  return pairs.flatMap(({ now, was, row: { why }, pinChange }) => {
    const [from, to] = [was?.figures.verdict ?? null, now.figures.verdict];
    // A newcomer that has no verdict yet is no news.
    const isNews = from === null ? to !== 'too-early' && to !== 'unproven' : from !== to;
    return isNews
      ? {
          strategy: now.strategy,
          from,
          fromBasis: was?.figures.basis ?? null,
          to,
          toBasis: now.figures.basis,
          why,
          pinChange,
        }
      : [];
  });
}

function newFlags(pairs: readonly Pair[], until: number): ReviewChanges['newFlags'] {
  return pairs
    .map(({ now, was, causes }) => {
      const flags = flagsSince(now.flags, causes, was, until).filter(isReviewed);
      return { strategy: now.strategy, flags, causes: causes.filter(({ flag }) => flags.includes(flag)) };
    })
    .filter(({ flags }) => flags.length > 0);
}

function rankMoves(pairs: readonly Pair[]): ReviewChanges['rankMoves'] {
  const moves = pairs.flatMap(({ now: { strategy, figures }, was, pinChange }) => {
    const [from, to] = [was?.figures.rank, figures.rank];
    // A move of one place is mostly a neighbour passing.
    return was && from && to && Math.abs(from - to) > 1
      ? { strategy, from, to, pEdgeFrom: was.figures.pEdge, pEdgeTo: figures.pEdge, pinChange }
      : [];
  });
  const size = ({ from, to, pEdgeFrom, pEdgeTo }: (typeof moves)[number]): number =>
    Math.abs(from - to) + Math.abs(pEdgeFrom - pEdgeTo);
  return moves.sort((x, y) => size(y) - size(x)).slice(0, RANK_MOVES);
}

function awaitingDecision(pairs: readonly Pair[], decisions: readonly Decision[]): ReviewChanges['needsDecision'] {
  const latest = new Map(decisions.toReversed().map((decision) => [decision.strategy.id, decision]));
  const urgency = ({ verdict, flags }: ReviewChanges['needsDecision'][number]): number =>
    Math.min(
      verdict === 'losing' ? FLAGS.indexOf('outsized-loss') : FLAGS.length,
      ...flags.map((flag) => FLAGS.indexOf(flag)),
    );
  return pairs
    .filter(({ row, causes }) => needsDecision(row, causes, latest.get(row.id)))
    .map(({ now: { strategy }, row: { verdict, basis, why, flags }, causes }) => {
      return { strategy, verdict, basis, why, flags: flags.filter(isWarning), causes };
    })
    .sort((x, y) => urgency(x) - urgency(y));
}

export async function getReviewChanges(actor: Actor, { since, limit }: ReviewChangesQuery): Promise<ReviewChanges> {
  const rows = await liveRows();
  const state = await currentState();
  const baseline = await baselineFor(actor, since);
  const { review, kept: earlier } = baseline;
  const today = calendarOf(state.desk.timeZone).dayOf(Date.now());
  const pairs = await mapInTurns(rows, (row): Pair => {
    const strategy = strategySchema.parse({ ...row, breakEven: pinnedBreakEvenOf(row) });
    const [was, kept, records] = [earlier.get(row.id), toKept(row), state.strategies.get(row.id)];
    const causes = records ? flagCausesOf(records, today) : [];
    return { row, now: { ...kept, strategy }, was, causes, pinChange: pinChangeOf(was, kept) };
  });
  const countOf = (verdict: string): number =>
    rows.filter((row) => row.verdict === verdict && row.status !== 'retired').length;
  const decisions = await listDecisions({ id: { gt: review?.lastDecisionId } });
  return {
    since: review && toHeading(review),
    sinceOlderMethod: [...earlier.values()].some(({ version }) => version < KEPT_VERSION),
    money: await moneySince(state, baseline),
    needsDecision: awaitingDecision(pairs, decisions),
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(verdict)])) as ReviewChanges['verdicts'],
    verdictChanges: verdictChanges(pairs),
    newFlags: newFlags(pairs, baseline.until),
    deepestDrawdowns: await deepestDrawdowns(state, baseline),
    rankMoves: rankMoves(pairs),
    amendments: await ledgerEventsSince(review?.lastChangeId ?? 0, 'amendments', limit),
    lateEntries: await ledgerEventsSince(review?.lastChangeId ?? 0, 'lateEntries', limit),
    backdatedImports: await backdatedImports(baseline, limit),
    settingChanges: await settingsSince(baseline, limit),
    decisions,
  };
}
