import { z } from 'zod';
import { ROLES } from '../domain/permissions';
import { count, currency, newName, probability, reason, timeZone } from './fields';

export const deskSchema = z.object({
  name: z.string(),
  timeZone: z.string().describe('Decides what a day is'),
  currency: z.string().describe('The default for new strategies'),
  baseRate: probability.describe('The share of trading ideas that are real'),
  synthetic: z.boolean().describe('True for the demo desk'),
  version: count.describe('Raised by every write'),
});
export type DeskView = z.infer<typeof deskSchema>;

const BASE_RATE_RANGE = 'must be above 0 and below 1';

export const deskChangeSchema = z
  .strictObject({
    name: newName(100),
    timeZone,
    currency,
    baseRate: z.number(BASE_RATE_RANGE).gt(0, BASE_RATE_RANGE).lt(1, BASE_RATE_RANGE),
    reason,
  })
  .partial();
export type DeskChange = z.output<typeof deskChangeSchema>;

export const sessionSchema = z.object({
  user: z.object({ id: z.string(), name: z.string(), email: z.string(), role: z.enum(ROLES) }),
  desk: deskSchema,
});
export type Session = z.infer<typeof sessionSchema>;
