import type { ReviewChanges } from '../../contracts/reviews';
import { database } from '../../db/database';
import { toAuthorship } from '../access/authorship';
import type { Baseline } from './baseline';
import { madeSince } from './made-since';
import { toNamedStrategy } from './named-strategy';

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
