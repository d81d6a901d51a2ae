import type { Decision } from '../../contracts/decisions';
import type { ReviewChanges } from '../../contracts/reviews';
import { database } from '../../db/database';
import { toAuthorship } from '../access/authorship';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';
import { madeSince } from './made-since';

/** Strategies merged away or deleted since the review, newest first. `decisions` are those made since. */
export async function removalsSince(
  { review, kept }: Baseline,
  decisions: readonly Decision[],
  take: number,
): Promise<ReviewChanges['removals']> {
  const { settingChange } = database().read;
  const where = { ...madeSince(review), setting: { in: ['mergedInto', 'deleted'] } };
  const rows = await settingChange.findMany({ where, include: { strategy: true }, orderBy: { id: 'desc' }, take });
  const merges = new Map(decisions.filter(({ mergedInto }) => mergedInto).map((merge) => [merge.strategy.id, merge]));
  return {
    total: await settingChange.count({ where }),
    strategies: rows.flatMap(({ strategy, ...row }) => {
      if (!strategy) return [];
      const [was, merge] = [kept.get(strategy.id)?.figures, merges.get(strategy.id)];
      return {
        ...toAuthorship(row),
        strategy: toNamedStrategy(strategy),
        mergedInto: row.to,
        atReview: was?.trades ? was : null,
        atMerge: merge ? { figures: merge.figures, flags: merge.flags } : null,
      };
    }),
  };
}
