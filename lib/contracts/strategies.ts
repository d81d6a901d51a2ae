import { z } from 'zod';
import { ARCHIVE_VIEWS } from '../domain/ledger/archive';
import { MOST_TIDIED } from '../domain/ledger/housekeeping';
import { MAX_NAME_LENGTH, STATUSES } from '../domain/ledger/strategy';
import { PAST_RESULTS } from '../domain/ledger/tenures';
import {
  amount,
  authorshipSchema,
  count,
  currency,
  decimal,
  line,
  newName,
  numericId,
  probability,
  reason,
  word,
} from './fields';

export const strategyName = line(MAX_NAME_LENGTH);

const BREAK_EVEN_RANGE = 'must be a hit rate from 0.01 to 0.99';
export const breakEven = z.number(BREAK_EVEN_RANGE).min(0.01, BREAK_EVEN_RANGE).max(0.99, BREAK_EVEN_RANGE);

export const worstDay = amount
  .refine((loss) => loss > 0n, 'must be a positive amount: the size of the loss')
  .nullable();

const settings = {
  name: newName(MAX_NAME_LENGTH),
  currency,
  ownerId: line(100).nullable(),
  breakEven: breakEven.nullable().describe('A number pins it. Null lets it follow the payoffs'),
  scratchBand: amount.refine((band) => band >= 0n, 'cannot be negative'),
  worstDay,
  drawdownLimit: amount.refine((fall) => fall > 0n, 'must be a positive amount: the size of the fall').nullable(),
};

export const newStrategySchema = z.strictObject(settings).partial().required({ name: true });
export type NewStrategy = z.output<typeof newStrategySchema>;

export const strategyChangeSchema = z
  .strictObject({
    ...settings,
    status: word(STATUSES),
    archived: z.boolean().describe('Archiving an active strategy retires it'),
    pastResults: word(PAST_RESULTS).describe(
      "With ownerId: whether the present owner's days stay with them. By default a trader's live days do",
    ),
    reason,
  })
  .partial();
export type StrategyChange = z.output<typeof strategyChangeSchema>;

export const strategyIds = z
  .array(numericId)
  .min(1, 'must name a strategy')
  .max(MOST_TIDIED, `can name at most ${MOST_TIDIED} strategies`);

export const bulkChangeSchema = strategyChangeSchema
  .pick({ ownerId: true, pastResults: true, status: true, worstDay: true, archived: true })
  .extend({ ids: strategyIds, reason });
export type BulkChange = z.output<typeof bulkChangeSchema>;

export const deletionSchema = z.strictObject({ ids: strategyIds, reason: reason.optional() });
export type Deletion = z.output<typeof deletionSchema>;

export const deletedSchema = z.object({ deleted: count });
export type Deleted = z.infer<typeof deletedSchema>;

export const mergeSchema = z.strictObject({
  into: strategyName,
  reason,
  pastResults: word(['move']).optional().describe("Accepts that a trader's live P&L will be credited to someone else"),
});
export type Merge = z.output<typeof mergeSchema>;

export const archiveView = word(ARCHIVE_VIEWS).default('exclude').describe('Whether to list archived strategies');

export const strategySchema = z.object({
  id: count,
  name: z.string(),
  ownerId: z.string().nullable(),
  owner: z.string().nullable().describe("The owner's name"),
  currency: z.string(),
  breakEven: probability.nullable().describe('As a desk head pinned it. Null where it follows the payoffs'),
  scratchBand: decimal,
  worstDay: decimal.nullable(),
  drawdownLimit: decimal.nullable(),
  status: z.enum(STATUSES),
  archived: z.boolean().describe('Off the leaderboard, but still in totals and the desk prior'),
});
export type StrategyView = z.infer<typeof strategySchema>;

export const mergedSchema = z.object({
  into: strategySchema,
  moved: count.describe('Trades, at every stage'),
  renamedPositions: count.describe('Position ids that both used, and that were changed to keep the positions apart'),
});
export type Merged = z.infer<typeof mergedSchema>;

export const settingChangeSchema = authorshipSchema.extend({
  setting: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type SettingChangeView = z.infer<typeof settingChangeSchema>;

export const settingChangesSchema = z.object({ changes: z.array(settingChangeSchema) });
