import { z } from 'zod';
import { ALERT_TYPES } from '../domain/alerts/alert-types';
import { ALERT_REACHES, DIGEST_RHYTHMS } from '../domain/delivery/email-choice';
import { DELIVERY_CHANNELS } from '../domain/delivery/message';
import { count, isoTime } from './fields';

export const emailChoiceSchema = z.strictObject({
  alerts: z.array(z.enum(ALERT_TYPES)).max(ALERT_TYPES.length).describe('The kinds of alert to email'),
  strategies: z.enum(ALERT_REACHES).describe('Whose strategies those alerts are about'),
  digest: z.enum(DIGEST_RHYTHMS),
});

export const emailChoiceViewSchema = z.object({
  ...emailChoiceSchema.shape,
  canEmail: z.boolean().describe('Whether the operator has set a mail server'),
});
export type EmailChoiceView = z.infer<typeof emailChoiceViewSchema>;

const deliverySchema = z.object({
  id: count,
  messageId: z.string().describe('The same on every try'),
  channel: z.enum(DELIVERY_CHANNELS),
  to: z.string().nullable().describe('The name of the person emailed'),
  about: z.string(),
  state: z.enum(['sending', 'sent', 'retrying', 'given-up']),
  tries: count,
  problem: z.string().nullable().describe('Why the last try failed'),
  storedAt: isoTime,
  nextTryAt: isoTime.nullable(),
});
export type DeliveryView = z.infer<typeof deliverySchema>;

export const deliveriesSchema = z.object({
  webhook: z.enum(['off', 'unsigned', 'signed']),
  email: z.enum(['off', 'on']),
  deliveries: z.array(deliverySchema).describe('The latest, newest first'),
});
export type DeliveriesView = z.infer<typeof deliveriesSchema>;

export const testSentSchema = z.object({
  channels: z.array(z.enum(DELIVERY_CHANNELS)).describe('Where it is going. Empty if no address is set'),
});
