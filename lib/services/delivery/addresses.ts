import { deliverySettingsSchema, type DeliverySettings } from '../../contracts/delivery-settings';
import { validate } from '../../contracts/error';
import type { DeliveryChannel } from '../../domain/delivery/message';

/** From the environment, which every bundle and thread shares, and which only the operator can set. */
export function deliverySettings(): DeliverySettings {
  const given = Object.keys(deliverySettingsSchema.shape).map((name) => [name, process.env[name] || undefined]);
  return validate(deliverySettingsSchema, Object.fromEntries(given));
}

export function addressOf(channel: DeliveryChannel): string | undefined {
  return deliverySettings()[channel === 'webhook' ? 'EDGEBOOK_WEBHOOK_URL' : 'EDGEBOOK_SMTP_URL'];
}
