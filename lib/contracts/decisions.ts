import { z } from 'zod';
import { STATUSES } from '../domain/ledger/strategy';
import { SIZE_CHOICES } from '../domain/sizing/advice';
import { authorshipSchema, count, numericId, reason, word } from './fields';
import { keptSchema } from './kept';

export const decisionQuerySchema = z.strictObject({ strategyId: numericId.optional() });

export const newSizeDecisionSchema = z.strictObject({ strategyId: numericId, choice: word(SIZE_CHOICES), reason });
export type NewSizeDecision = z.infer<typeof newSizeDecisionSchema>;

/** Stored as JSON for good. A change here needs a new version, and a way to read the older ones. */
export const keptSizingSchema = z.object({
  version: z.literal(1),
  choice: z.enum(SIZE_CHOICES),
  suggestion: z
    .object({
      currency: z.string(),
      size: z.number(),
      dailyRisk: z.number(),
      targetRisk: z.number(),
      reason: z.string(),
    })
    .nullable()
    .describe("What was suggested at the time. Null if the strategy's currency had no rate"),
});
export type KeptSizing = z.infer<typeof keptSizingSchema>;

export const decisionSchema = authorshipSchema.extend({
  id: count,
  from: z.enum(STATUSES),
  to: z.enum(STATUSES),
  sizing: keptSizingSchema.nullable().describe('Set for a decision on size, whose from and to are the same'),
  mergedInto: z.string().nullable().describe('Set where it was retired by being merged into the strategy of this name'),
  ...keptSchema.shape,
});
export type Decision = z.infer<typeof decisionSchema>;
