import { z } from 'zod';
import { STATUSES } from '../domain/ledger/strategy';
import { authorshipSchema, count, numericId } from './fields';
import { keptSchema } from './kept';

export const decisionQuerySchema = z.strictObject({ strategyId: numericId.optional() });

export const decisionSchema = authorshipSchema.extend({
  id: count,
  from: z.enum(STATUSES),
  to: z.enum(STATUSES),
  ...keptSchema.shape,
});
export type Decision = z.infer<typeof decisionSchema>;
