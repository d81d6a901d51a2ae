import type { Kept } from '../../contracts/kept';
import { database, type ReviewRow } from '../../db/database';
import { mergedStrategies } from '../../db/desk/merges';
import type { Actor } from '../../domain/permissions';
import { keptIn } from './kept';
import { requireReview } from './reviews';

/** What the desk is compared with. Before the first review it is empty, so that everything is new. */
export interface Baseline {
  review: ReviewRow | null;
  /** Trades that closed before this belong to the review, whenever they were entered. */
  until: number;
  /** By strategy id. */
  kept: ReadonlyMap<number, Kept>;
  /** For each of those that has since been merged, the strategy that ended up with its trades. */
  heirs: ReadonlyMap<number, number>;
}

async function lastReviewFor({ id: authorId }: Pick<Actor, 'id'>): Promise<ReviewRow | null> {
  const { review } = database().read;
  const orderBy = { id: 'desc' } as const;
  return (await review.findFirst({ where: { authorId }, orderBy })) ?? review.findFirst({ orderBy });
}

export async function baselineFor(actor: Pick<Actor, 'id'>, since: number | undefined): Promise<Baseline> {
  const review = since === undefined ? await lastReviewFor(actor) : await requireReview(since);
  if (!review) return { review, until: 0, kept: new Map(), heirs: new Map() };
  const kept = new Map((await keptIn(review)).map((one) => [one.strategy.id, one]));
  const merged = (await mergedStrategies(database().read)).filter(({ id }) => kept.has(id));
  return { review, until: Number(review.until), kept, heirs: new Map(merged.map(({ id, heirId }) => [id, heirId])) };
}
