import { parseAsInteger, type inferParserType } from 'nuqs/server';
import type { Input } from '@/lib/contracts/operations';

export const MOST_EVENTS = 1000;

export const reviewParams = { since: parseAsInteger, limit: parseAsInteger.withDefault(50) };

export function reviewInput({ since, limit }: inferParserType<typeof reviewParams>): Input<'GET /api/v1/review'> {
  return { query: { since: since ?? undefined, limit: Math.min(Math.max(limit, 1), MOST_EVENTS) } };
}

export function frozenReviewAddress(id: number): string {
  return `/reviews/${id}`;
}
