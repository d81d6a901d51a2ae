import { z } from 'zod';
import { FLAGS } from '../domain/wording/flag-words';
import { count, decimal, probability } from './fields';
import { standingSchema } from './standings';
import { strategySchema } from './strategies';

export const keptFiguresSchema = standingSchema
  .pick({ trades: true, unpriced: true, wins: true, losses: true, scratches: true, rawHitRate: true, netPnl: true })
  .extend(
    standingSchema.pick({
      breakEven: true,
      verdict: true,
      basis: true,
      evidenceFor: true,
      evidenceAgainst: true,
      pProfitable: true,
    }).shape,
  )
  .extend({
    rank: count.nullable(),
    shrunkHitRate: probability.describe('Under the sceptical prior, as are low, high and pEdge'),
    low: probability,
    high: probability,
    pEdge: probability,
    pEdgeFlat: probability,
    maxDrawdown: decimal.nullable().default(null).describe('The first release did not keep it'),
  });
export type KeptFigures = z.infer<typeof keptFiguresSchema>;

/** Stored as JSON for good. A change here needs a new version, and a way to read the older ones. */
export const keptSchema = z.object({
  version: z.literal([1, 2]).describe('Of the method. In version 1, break-even was 50% unless someone had set it'),
  strategy: standingSchema.pick({ breakEvenFrom: true }).extend({
    ...strategySchema.shape,
    breakEven: probability,
    drawdownLimit: strategySchema.shape.drawdownLimit.default(null),
    archived: strategySchema.shape.archived.default(false),
  }),
  figures: keptFiguresSchema,
  flags: z.array(z.enum(FLAGS)),
});
/** A strategy's live record as it stood at some moment. */
export type Kept = z.infer<typeof keptSchema>;
