import type { FrozenReview } from '../../contracts/reviews';
import { database, type ReviewRow } from '../../db/database';
import { madeSince } from './made-since';

type Fate = Pick<FrozenReview['strategies'][number], 'mergedInto' | 'mergedFrom' | 'deleted'>;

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
