import type { ReviewChanges } from '../../contracts/reviews';
import { database, type ReviewRow } from '../../db/database';
import { toAuthorship } from '../access/authorship';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';

/** Picks out the changes of settings made since a review. The first release did not keep where that log ended. */
export function madeSince(review: ReviewRow | null): { at: { gt: bigint } } | { id: { gt: number | undefined } } {
  return review?.lastSettingId === null ? { at: { gt: review.at } } : { id: { gt: review?.lastSettingId } };
}

/** Newest first. Changes of status, merges and deletions have lists of their own. */
export async function settingsSince({ review }: Baseline, take: number): Promise<ReviewChanges['settingChanges']> {
  const { settingChange } = database().read;
  const where = { ...madeSince(review), setting: { notIn: ['status', 'mergedFrom', 'mergedInto', 'deleted'] } };
  const rows = await settingChange.findMany({ where, include: { strategy: true }, orderBy: { id: 'desc' }, take });
  return {
    total: await settingChange.count({ where }),
    changes: rows.map((row) => ({
      ...toAuthorship(row),
      id: row.id,
      strategy: row.strategy && toNamedStrategy(row.strategy),
      setting: row.setting,
      from: row.from,
      to: row.to,
    })),
  };
}
