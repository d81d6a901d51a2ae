import type { Kept } from '../../contracts/kept';
import type { PinChange, ReviewChanges, ReviewChangesQuery } from '../../contracts/reviews';
import { strategySchema, type StrategyView } from '../../contracts/strategies';
import { database, type ReviewRow } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import { pinnedBreakEvenOf } from '../../domain/ledger/strategy';
import { mapInTurns } from '../../domain/turns';
import { VERDICTS } from '../../domain/wording/verdict-words';
import { listDecisions } from './decisions';
import { KEPT_VERSION, keptIn, liveRows, toKept } from './kept';
import { ledgerEventsSince } from './ledger-events';
import { requireReview, toHeading } from './reviews';

const RANK_MOVES = 10;

async function lastReviewFor({ id: authorId }: Actor): Promise<ReviewRow | null> {
  const { review } = database().read;
  const orderBy = { id: 'desc' } as const;
  return (await review.findFirst({ where: { authorId }, orderBy })) ?? review.findFirst({ orderBy });
}

interface Pair {
  now: Omit<Kept, 'strategy'> & { strategy: StrategyView };
  was: Kept | undefined;
  why: string;
  pinChange: PinChange | null;
}

function pinChangeOf(was: Kept | undefined, now: Kept): PinChange | null {
  // Version 1 did not record whether a rate was pinned or only the default.
  if (!was || was.version === 1 || pinnedBreakEvenOf(was.strategy) === pinnedBreakEvenOf(now.strategy)) return null;
  const rateOf = ({ strategy: { breakEven, breakEvenFrom } }: Kept): PinChange['to'] => ({ breakEven, breakEvenFrom });
  return { from: rateOf(was), to: rateOf(now) };
}

function verdictChanges(pairs: readonly Pair[]): ReviewChanges['verdictChanges'] {
  return pairs.flatMap(({ now, was, why, pinChange }) => {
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

function newFlags(pairs: readonly Pair[]): ReviewChanges['newFlags'] {
  return pairs
    .map(({ now, was }) => ({ strategy: now.strategy, flags: now.flags.filter((flag) => !was?.flags.includes(flag)) }))
    .filter(({ flags }) => flags.length > 0);
}

function rankMoves(pairs: readonly Pair[]): ReviewChanges['rankMoves'] {
  const moves = pairs.flatMap(({ now: { strategy, figures }, was, pinChange }) => {
    const [from, to] = [was?.figures.rank, figures.rank];
    return was && from && to && from !== to
      ? { strategy, from, to, pEdgeFrom: was.figures.pEdge, pEdgeTo: figures.pEdge, pinChange }
      : [];
  });
  const size = ({ from, to, pEdgeFrom, pEdgeTo }: (typeof moves)[number]): number =>
    Math.abs(from - to) + Math.abs(pEdgeFrom - pEdgeTo);
  return moves.sort((x, y) => size(y) - size(x)).slice(0, RANK_MOVES);
}

export async function getReviewChanges(actor: Actor, { since, limit }: ReviewChangesQuery): Promise<ReviewChanges> {
  const review = since === undefined ? await lastReviewFor(actor) : await requireReview(since);
  const earlier = new Map((review ? await keptIn(review) : []).map((kept) => [kept.strategy.id, kept]));
  const rows = await liveRows();
  const pairs = await mapInTurns(rows, (row) => {
    const strategy = strategySchema.parse({ ...row, breakEven: pinnedBreakEvenOf(row) });
    const [was, kept] = [earlier.get(row.id), toKept(row)];
    return { now: { ...kept, strategy }, was, why: row.why, pinChange: pinChangeOf(was, kept) };
  });
  const countOf = (verdict: string): number =>
    rows.filter((row) => row.verdict === verdict && row.status !== 'retired').length;
  return {
    since: review && toHeading(review),
    sinceOlderMethod: [...earlier.values()].some(({ version }) => version < KEPT_VERSION),
    verdicts: Object.fromEntries(VERDICTS.map((verdict) => [verdict, countOf(verdict)])) as ReviewChanges['verdicts'],
    verdictChanges: verdictChanges(pairs),
    newFlags: newFlags(pairs),
    rankMoves: rankMoves(pairs),
    amendments: await ledgerEventsSince(review?.lastChangeId ?? 0, 'amendments', limit),
    lateEntries: await ledgerEventsSince(review?.lastChangeId ?? 0, 'lateEntries', limit),
    decisions: await listDecisions({ id: { gt: review?.lastDecisionId } }),
  };
}
