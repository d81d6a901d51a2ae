import { z } from 'zod';
import { ARCHIVE_VIEWS } from '../domain/ledger/archive';
import { MAX_NAME_LENGTH, STATUSES } from '../domain/ledger/strategy';
import { amount, authorshipSchema, count, currency, decimal, line, newName, probability, reason, word } from './fields';

export const strategyName = line(MAX_NAME_LENGTH);

const BREAK_EVEN_RANGE = 'must be a hit rate from 0.01 to 0.99';
export const breakEven = z.number(BREAK_EVEN_RANGE).min(0.01, BREAK_EVEN_RANGE).max(0.99, BREAK_EVEN_RANGE);

const settings = {
  name: newName(MAX_NAME_LENGTH),
  currency,
  ownerId: line(100).nullable(),
  breakEven: breakEven.nullable().describe('A number pins it. Null lets it follow the payoffs'),
  scratchBand: amount.refine((band) => band >= 0n, 'cannot be negative'),
  worstDay: amount.refine((loss) => loss > 0n, 'must be a positive amount: the size of the loss').nullable(),
  drawdownLimit: amount.refine((fall) => fall > 0n, 'must be a positive amount: the size of the fall').nullable(),
};

export const newStrategySchema = z.strictObject(settings).partial().required({ name: true });
export type NewStrategy = z.output<typeof newStrategySchema>;

export const strategyChangeSchema = z.strictObject({ ...settings, status: word(STATUSES), reason }).partial();
export type StrategyChange = z.output<typeof strategyChangeSchema>;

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

export const settingChangeSchema = authorshipSchema.extend({
  setting: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type SettingChangeView = z.infer<typeof settingChangeSchema>;

export const settingChangesSchema = z.object({ changes: z.array(settingChangeSchema) });
