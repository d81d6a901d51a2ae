import type { Decision } from '../../contracts/decisions';
import type { FrozenReview, ReviewChanges } from '../../contracts/reviews';
import { database, type ReviewRow } from '../../db/database';
import { toAuthorship } from '../access/authorship';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';
import { madeSince } from './settings-since';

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

export type Fate = Pick<FrozenReview['strategies'][number], 'mergedInto' | 'mergedFrom' | 'deleted'>;

/** What merges and deletions have done to each strategy since a review, which explains its restated figures. */
export async function fatesSince(review: ReviewRow): Promise<(strategyId: number) => Fate> {
  const rows = await database().read.settingChange.findMany({
    where: { ...madeSince(review), setting: { in: ['mergedInto', 'mergedFrom', 'deleted'] } },
    select: { strategyId: true, setting: true, from: true, to: true },
    orderBy: { id: 'asc' },
  });
  return (id) => {
    const own = rows.filter(({ strategyId }) => strategyId === id);
    return {
      mergedInto: own.find(({ setting }) => setting === 'mergedInto')?.to ?? null,
      mergedFrom: own.flatMap(({ setting, from }) => (setting === 'mergedFrom' && from ? from : [])),
      deleted: own.some(({ setting }) => setting === 'deleted'),
    };
  };
}
