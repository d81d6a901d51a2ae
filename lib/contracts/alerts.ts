import { z } from 'zod';
import { ALERT_TYPES } from '../domain/alerts/alert-types';
import { count, isoTime, numericId, pageSize, word } from './fields';

export const alertQuerySchema = z.strictObject({
  show: word(['open', 'all']).default('open').describe('An alert is open until someone acknowledges it'),
  limit: pageSize(50, 500),
  offset: z.coerce.number<number>().int().min(0).max(1e9).default(0),
});
export type AlertQuery = z.infer<typeof alertQuerySchema>;

export const alertSchema = z.object({
  id: count,
  uid: z.string().describe('The id of its webhook message'),
  type: z.enum(ALERT_TYPES),
  text: z.string(),
  data: z.record(z.string(), z.union([z.string(), z.number(), z.null()])).describe('The figures in its text'),
  strategy: z
    .object({ id: count, name: z.string(), ownerId: z.string().nullable() })
    .nullable()
    .describe('As it is now. Null if it has been deleted or merged'),
  at: isoTime,
  acknowledged: z.object({ by: z.string(), at: isoTime }).nullable(),
});
export type AlertView = z.infer<typeof alertSchema>;

export const alertListSchema = z.object({
  alerts: z.array(alertSchema),
  total: count.describe('On every page together'),
  open: count,
});
export type AlertList = z.infer<typeof alertListSchema>;

export const acknowledgeAllSchema = z.strictObject({
  through: numericId.optional().describe('The newest alert that you have seen. Later ones stay open'),
});
