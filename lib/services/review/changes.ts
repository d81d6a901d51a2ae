import type { Kept } from '../../contracts/kept';
import type { PinChange, ReviewChanges, ReviewChangesQuery } from '../../contracts/reviews';
import { strategySchema } from '../../contracts/strategies';
import type { Actor } from '../../domain/permissions';
import { pinnedBreakEvenOf } from '../../domain/ledger/strategy';
import { parseDecimal, toDecimal, type Money } from '../../domain/money/money';
import { calendarOf, todayIn, type Calendar } from '../../domain/time/calendar';
import { mapInTurns } from '../../domain/turns';
import { isReviewed } from '../../domain/wording/flag-words';
import { formatAmount, formatProbability, roundTotal } from '../../domain/wording/format';
import { VERDICTS } from '../../domain/wording/verdict-words';
import { currentRates } from '../rates/current-rates';
import { currentState } from '../standings/desk-state';
import { awaitingDecision, type Concern } from './awaiting-decision';
import { backdatedImports } from './backdated-imports';
import { baselineFor } from './baseline';
import { flagCausesOf, flagsSince } from './concerns';
import { listDecisions } from './decisions';
import { deepestDrawdowns } from './deepest-drawdowns';
import { KEPT_VERSION, liveRows, toKept } from './kept';
import { ledgerEventsSince } from './ledger-events';
import { moneySince } from './money';
import { removalsSince } from './removals';
import { toHeading } from './reviews';
import { settingsSince } from './settings-since';

const RANK_MOVES = 10;

interface Pair extends Concern {
  now: Kept;
  was: Kept | undefined;
  pinChange: PinChange | null;
}

function pinChangeOf(was: Kept | undefined, now: Kept): PinChange | null {
  // Version 1 did not record whether a rate was pinned or only the default.
  if (!was || was.version === 1 || pinnedBreakEvenOf(was.strategy) === pinnedBreakEvenOf(now.strategy)) return null;
  const rateOf = ({ strategy: { breakEven, breakEvenFrom } }: Kept): PinChange['to'] => ({ breakEven, breakEvenFrom });
  return { from: rateOf(was), to: rateOf(now) };
}

/** An outsized loss makes a record less telling, and so can lift a Losing verdict. That must not read as a recovery. */
function noRecovery(was: Kept | undefined, { figures, strategy }: Kept): string {
  if (was?.figures.verdict !== 'losing') return '';
  const lost = (parseDecimal(was.figures.netPnl) as Money) - (parseDecimal(figures.netPnl) as Money);
  if (lost <= 0n) return '';
  const amount = `${formatAmount(roundTotal(toDecimal(lost)))} ${strategy.currency}`;
  return `This is no recovery: it has lost a further ${amount}. One outsized day can make a record less telling. `;
}

function verdictChanges(pairs: readonly Pair[]): ReviewChanges['verdictChanges'] {
  return pairs.flatMap(({ strategy, now, was, row: { why }, pinChange }) => {
    const [from, to] = [was?.figures.verdict ?? null, now.figures.verdict];
    // A newcomer that has no verdict yet is no news.
    const isNews = from === null ? to !== 'too-early' && to !== 'unproven' : from !== to;
    return isNews
      ? {
          strategy,
          from,
          fromBasis: was?.figures.basis ?? null,
          to,
          toBasis: now.figures.basis,
          why: noRecovery(was, now) + why,
          pinChange,
        }
      : [];
  });
}

function newFlags(pairs: readonly Pair[], until: number, calendar: Calendar): ReviewChanges['newFlags'] {
  return pairs
    .map(({ strategy, row, was, causes }) => {
      const flags = flagsSince({ row, causes }, was, until, calendar).filter(isReviewed);
      return { strategy, flags, causes: causes.filter(({ flag }) => flags.includes(flag)) };
    })
    .filter(({ flags }) => flags.length > 0);
}

function rankMoves(pairs: readonly Pair[]): ReviewChanges['rankMoves'] {
  const moves = pairs.flatMap(({ strategy, now: { figures }, was, pinChange }) => {
    const [from, to] = [was?.figures.rank, figures.rank];
    // A move of one place, or with its own figure as it was, is only others passing.
    const hasMoved = was && formatProbability(was.figures.pEdge) !== formatProbability(figures.pEdge);
    return hasMoved && from && to && Math.abs(from - to) > 1
      ? { strategy, from, to, pEdgeFrom: was.figures.pEdge, pEdgeTo: figures.pEdge, pinChange }
      : [];
  });
  const size = ({ from, to, pEdgeFrom, pEdgeTo }: (typeof moves)[number]): number =>
    Math.abs(from - to) + Math.abs(pEdgeFrom - pEdgeTo);
  return moves.sort((x, y) => size(y) - size(x)).slice(0, RANK_MOVES);
}

export async function getReviewChanges(
  actor: Pick<Actor, 'id'>,
  { since, limit }: ReviewChangesQuery,
): Promise<ReviewChanges> {
  const rows = await liveRows();
  const state = await currentState();
  const baseline = await baselineFor(actor, since);
  const { review, kept: earlier } = baseline;
  const [today, calendar] = [todayIn(state.desk.timeZone), calendarOf(state.desk.timeZone)];
  const pairs = await mapInTurns(rows, (row): Pair => {
    const strategy = strategySchema.parse({ ...row, breakEven: pinnedBreakEvenOf(row) });
    const [was, kept, records] = [earlier.get(row.id), toKept(row), state.strategies.get(row.id)];
    const causes = records ? flagCausesOf(records, today) : [];
    const drawdown = records?.tallies.live?.history.drawdown ?? 0n;
    return { row, strategy, now: kept, was, causes, drawdown, pinChange: pinChangeOf(was, kept) };
  });
  const countOf = (verdict: string): number =>
    rows.filter((row) => row.verdict === verdict && row.status !== 'retired').length;
  const decisions = await listDecisions({ id: { gt: review?.lastDecisionId } });
  return {
    since: review && toHeading(review),
    sinceOlderMethod: [...earlier.values()].some(({ version }) => version < KEPT_VERSION),
    money: await moneySince(state, baseline),
    needsDecision: awaitingDecision(pairs, decisions, await currentRates(state), calendar),
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(verdict)])) as ReviewChanges['verdicts'],
    verdictChanges: verdictChanges(pairs),
    newFlags: newFlags(pairs, baseline.until, calendar),
    deepestDrawdowns: await deepestDrawdowns(state, baseline),
    rankMoves: rankMoves(pairs),
    removals: await removalsSince(baseline, decisions, limit),
    amendments: await ledgerEventsSince(review?.lastChangeId ?? 0, 'amendments', limit),
    lateEntries: await ledgerEventsSince(review?.lastChangeId ?? 0, 'lateEntries', limit),
    backdatedImports: await backdatedImports(baseline, limit),
    settingChanges: await settingsSince(baseline, limit),
    decisions: decisions.filter(({ mergedInto }) => mergedInto === null),
  };
}
