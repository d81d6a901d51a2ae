import type { RecentTags } from '../../contracts/annotations';
import { database } from '../../db/database';
import { recentTagSets } from '../../db/ledger/recent-tags';
import { splitTags } from '../../domain/ledger/tags';

const MAX_SUGGESTED = 200;

export async function recentTags(strategyId: number | undefined): Promise<RecentTags> {
  const usesOf = new Map<string, number>();
  for (const { tags, uses } of await recentTagSets(database().read, strategyId))
    for (const tag of splitTags(tags)) usesOf.set(tag, (usesOf.get(tag) ?? 0) + uses);
  const ranked = [...usesOf].sort(([x, xUses], [y, yUses]) => yUses - xUses || x.localeCompare(y));
  return { tags: ranked.slice(0, MAX_SUGGESTED).map(([tag]) => tag) };
}
