import type { ReviewRow } from '../../db/database';

/** Picks out the changes of settings made since a review. The first release did not keep where that log ended. */
export function madeSince(review: ReviewRow | null): { at: { gt: bigint } } | { id: { gt: number | undefined } } {
  return review?.lastSettingId === null ? { at: { gt: review.at } } : { id: { gt: review?.lastSettingId } };
}
