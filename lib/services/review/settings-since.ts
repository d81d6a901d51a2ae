import type { ReviewChanges } from '../../contracts/reviews';
import { database } from '../../db/database';
import { toAuthorship } from '../access/authorship';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';

/** Newest first. A change of status is left to the decisions, and a merge is listed under the strategy that went. */
export async function settingsSince({ review }: Baseline, take: number): Promise<ReviewChanges['settingChanges']> {
  const { settingChange } = database().read;
  // The first release did not keep where this log ended.
  const since = review?.lastSettingId === null ? { at: { gt: review.at } } : { id: { gt: review?.lastSettingId } };
  const where = { ...since, setting: { notIn: ['status', 'mergedFrom'] } };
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
