import type { FrozenReview, NewReview, ReviewHeading } from '../../contracts/reviews';
import { database, type ReviewRow } from '../../db/database';
import { lastIds } from '../../db/ledger/ledger-rows';
import { timeToIso } from '../../domain/time/calendar';
import { DeskError } from '../../domain/errors';
import { formatClock, formatDate } from '../../domain/wording/format-time';
import { authorise, type Actor } from '../../domain/permissions';
import { mapInTurns } from '../../domain/turns';
import { writeAs } from '../access/write-as';
import { signedBy, toSignature } from '../access/authorship';
import { listDecisions } from './decisions';
import { liveRows, toKept } from './kept';
import { deskKeptIn, sizesToKeep, totalsToKeep } from './kept-desk';
import { restate } from './restate';

const FIGURES = { figures: true, totals: true, sizes: true } as const;

export function toHeading(row: Pick<ReviewRow, 'id' | 'title' | 'note' | 'author' | 'via' | 'at'>): ReviewHeading {
  return { id: row.id, title: row.title, note: row.note, ...toSignature(row) };
}

/** `at` is for the demo desk, which needs a past. */
export async function freezeReview(actor: Actor, { title, note }: NewReview, at?: number): Promise<ReviewHeading> {
  authorise(actor, 'freezeReview');
  // Before the lock: sizing is slow, and totals read once are quick to bring up to date.
  const sizes = JSON.stringify(await sizesToKeep());
  await totalsToKeep();
  // Under the write lock, so that the figures are exactly those of the ledger up to the ids kept beside them.
  return writeAs(actor, async ({ db, desk: { timeZone } }) => {
    const rows = await liveRows();
    const signature = { ...signedBy(actor), ...(at && { at }) };
    const { change: lastChangeId, entry: lastEntryId } = await lastIds(db);
    const lastCloses = rows.map(({ lastTradeAt }) => (lastTradeAt ? Date.parse(lastTradeAt) : 0));
    const data = {
      ...signature,
      title: title ?? `Review of ${formatDate(formatClock(timeToIso(signature.at), timeZone))}`,
      note,
      lastChangeId,
      lastEntryId,
      lastDecisionId: (await db.decision.aggregate({ _max: { id: true } }))._max.id ?? 0,
      lastSettingId: (await db.settingChange.aggregate({ _max: { id: true } }))._max.id ?? 0,
      // A trade may be dated a few minutes ahead.
      until: Math.max(signature.at, ...lastCloses) + 1,
      timeZone,
      figures: JSON.stringify(await mapInTurns(rows, toKept)),
      totals: JSON.stringify(await totalsToKeep()),
      sizes,
    };
    return toHeading(await db.review.create({ data }));
  });
}

export async function listReviews(): Promise<ReviewHeading[]> {
  return (await database().read.review.findMany({ omit: FIGURES, orderBy: { id: 'desc' } })).map(toHeading);
}

export async function requireReview(id: number): Promise<ReviewRow> {
  const review = await database().read.review.findUnique({ where: { id } });
  if (!review) throw new DeskError('not_found', `There is no review ${id}.`);
  return review;
}

export async function getReview(id: number): Promise<FrozenReview> {
  const review = await requireReview(id);
  const previous = await database().read.review.findFirst({
    where: { id: { lt: id } },
    omit: FIGURES,
    orderBy: { id: 'desc' },
  });
  const decisions = await listDecisions({ id: { gt: previous?.lastDecisionId, lte: review.lastDecisionId } });
  return { ...toHeading(review), strategies: await restate(review), ...deskKeptIn(review), decisions };
}
