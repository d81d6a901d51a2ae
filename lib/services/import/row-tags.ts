import type { Queries } from '../../db/database';
import { latestAnnotations, type AnnotationRow } from '../../db/ledger/annotations';
import { splitTags } from '../../domain/ledger/tags';
import type { Entry } from '../../domain/ledger/trade';
import { plural } from '../../domain/wording/format';
import { signedBy } from '../access/authorship';
import type { Posted } from '../ledger/ledger';
import type { Match } from './matched-rows';
import type { FileRow } from './file-records';

export function hasTags({ facts, laterTags }: FileRow): boolean {
  return Boolean(facts.tags ?? laterTags);
}

/** Hindsight in a file stays hindsight. `rows` are those that were posted, in the same order. */
export function annotationsOf(rows: readonly FileRow[], { change, postings }: Posted): AnnotationRow[] {
  const signature = signedBy(change.actor);
  const annotations: AnnotationRow[] = [];
  rows.forEach(({ facts, laterTags }, at) => {
    if (laterTags === undefined) return;
    const { tradeId } = postings[at]?.add as Entry;
    annotations.push({ tradeId, note: facts.note, tags: laterTags, ...signature });
  });
  return annotations;
}

/** How many rows give a stored trade a tag that it neither came with nor has now. */
export async function countWithNewTags(db: Queries, matches: readonly Match[]): Promise<number> {
  const annotations = await latestAnnotations(
    db,
    matches.map(({ entry }) => entry.tradeId),
  );
  return matches.filter(({ row: { facts, laterTags }, entry }) => {
    const known = [...splitTags(entry.tags), ...splitTags(annotations.get(entry.tradeId)?.tags)];
    return splitTags(laterTags === undefined ? facts.tags : laterTags).some((tag) => !known.includes(tag));
  }).length;
}

export function remarksOnNewTags(count: number): string[] {
  if (count === 0) return [];
  return [
    `${plural(count, 'trade')} already on record ${count === 1 ? 'has' : 'have'} new tags in this file. An import leaves a stored trade's tags as they are, so add them on the Trades page.`,
  ];
}
