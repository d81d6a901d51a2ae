import { z } from 'zod';
import { STATUSES } from '../domain/ledger/strategy';
import { count, inOrder, probability } from './fields';
import { deskPriorSchema } from './leaderboard';
import { standingFields, standingSchema } from './standings';

const TWO_TO_FIVE = 'must be two to five different strategy ids, such as 3,7';

const ids = z
  .string()
  .regex(/^\d{1,9}(,\d{1,9}){1,4}$/, TWO_TO_FIVE)
  .transform((list) => list.split(',').map(Number))
  .refine((list) => new Set(list).size === list.length, TWO_TO_FIVE);

export const comparisonQuerySchema = z.strictObject({ ids, ...standingFields }).check(inOrder);
export type ComparisonQuery = z.output<typeof comparisonQuerySchema>;

export const comparisonSchema = z.object({
  strategies: z.array(
    standingSchema.extend({
      pBest: probability
        .nullable()
        .describe(
          'The chance that its edge for a unit of risk is the largest of these. Null unless it and another have a win or a loss',
        ),
      edgeCurve: z.object({ a: z.number(), b: z.number() }).describe('The Beta that is compared'),
      pAbove: z
        .array(probability.nullable())
        .describe("The chance that it is above each one's, in order; null for itself and for one with no win or loss"),
    }),
  ),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export const shrinkageSchema = z.object({
  strategies: z
    .array(
      z.object({
        id: count,
        name: z.string(),
        status: z.enum(STATUSES),
        breakEven: probability,
        decided: count,
        rawHitRate: probability,
        shrunkHitRate: probability,
        pEdge: probability,
        takesDeskPrior: z.boolean(),
      }),
    )
    .describe('Those with a decided trade, by P(edge)'),
  convincing: count.describe('How many have a P(edge) above 95%'),
  expectedByLuck: z.number().describe('How many would on average, with the same numbers of trades and no edge at all'),
  deskPrior: deskPriorSchema.nullable().describe('Fitted to the live strategies that take it, from ten on'),
});
export type Shrinkage = z.infer<typeof shrinkageSchema>;
