import type { Entry } from '../../domain/ledger/trade';
import type { Channel } from '../../domain/permissions';
import type { Queries } from '../database';
import { bulkInsert, rowsOf, runBulks, selectMatching, updateMatching, type Bulk } from '../sql';

/** A trade's note, and its tags as `joinTags` gives them. */
export interface Annotated {
  note: string | null;
  tags: string | null;
}

/** Goes after `FROM "Entry" t`, for the two expressions below. A trade has at most one latest annotation. */
export const ANNOTATION_JOIN = 'LEFT JOIN "Annotation" a ON a."tradeId" = t."tradeId" AND a."isLatest"';
export const NOTE_IN_EFFECT = '(CASE WHEN a."id" IS NULL THEN t."note" ELSE a."note" END)';
export const TAGS_IN_EFFECT = '(CASE WHEN a."id" IS NULL THEN t."tags" ELSE a."tags" END)';

/** By trade id. A trade that nobody has annotated is left out. */
export async function latestAnnotations(db: Queries, tradeIds: readonly number[]): Promise<Map<number, Annotated>> {
  const keys = { table: 'Annotation', columns: ['tradeId'], values: [...new Set(tradeIds)].map((id) => [id]) };
  const columns = 't."tradeId", t."note", t."tags"';
  const rows = await selectMatching<Annotated & { tradeId: number }>(db, keys, columns, 't."isLatest"');
  return new Map(rows.map(({ tradeId, note, tags }) => [Number(tradeId), { note, tags }]));
}

/** The entries with the notes and tags now in effect. They are for showing: posting one would pass hindsight off as known. */
export async function withAnnotations<Shown extends Entry>(db: Queries, entries: readonly Shown[]): Promise<Shown[]> {
  const latest = await latestAnnotations(
    db,
    entries.map(({ tradeId }) => tradeId),
  );
  return entries.map((entry) => (latest.has(entry.tradeId) ? { ...entry, ...latest.get(entry.tradeId) } : entry));
}

export interface AnnotationRow extends Annotated {
  tradeId: number;
  authorId: string | null;
  author: string;
  via: Channel;
  at: number;
}

/** For trades that have no latest annotation. */
export function annotationWrite(rows: readonly AnnotationRow[]): Bulk {
  const columns = ['tradeId', 'note', 'tags', 'isLatest', 'authorId', 'author', 'via', 'at'] as const;
  const latest = rows.map((row) => ({ ...row, isLatest: true }));
  return bulkInsert(rowsOf('Annotation', columns, latest));
}

export async function saveAnnotations(db: Queries, rows: readonly AnnotationRow[]): Promise<void> {
  const keys = { table: 'Annotation', columns: ['tradeId'], values: rows.map(({ tradeId }) => [tradeId]) };
  await updateMatching(db, keys, 'UPDATE "Annotation" SET "isLatest" = false');
  await runBulks(db, [annotationWrite(rows)]);
}
