import { z } from 'zod';

const SECRET_PREFIX = 'whsec_';
/** The least that Standard Webhooks allows. */
const MIN_SECRET_BYTES = 24;

function isSecret(secret: string): boolean {
  const key = secret.startsWith(SECRET_PREFIX) ? secret.slice(SECRET_PREFIX.length) : secret;
  return z.base64().safeParse(key).success && atob(key).length >= MIN_SECRET_BYTES;
}

function hasReadableLogin(address: string): boolean {
  const { username, password } = new URL(address);
  try {
    decodeURIComponent(`${username}:${password}`);
    return true;
  } catch {
    return false;
  }
}

function address(protocol: RegExp, error: string): z.ZodURL {
  return z
    .url({ protocol, hostname: /./, error, abort: true })
    .refine(hasReadableLogin, 'has a % in its user or password, which must be written %25');
}

/** No message here quotes a value, since each may hold a secret. */
export const deliverySettingsSchema = z.object({
  EDGEBOOK_WEBHOOK_URL: address(/^https?$/, 'must be an address that starts with https:// or http://').optional(),
  EDGEBOOK_WEBHOOK_SECRET: z
    .string()
    .refine(isSecret, `must be ${SECRET_PREFIX} and then at least ${MIN_SECRET_BYTES} bytes in base64`)
    .optional(),
  EDGEBOOK_SMTP_URL: address(
    /^smtps?$/,
    'must be smtp://USER:PASSWORD@HOST:PORT, or the same with smtps://, with any / ? # or @ in the password percent-encoded',
  ).optional(),
  EDGEBOOK_MAIL_FROM: z
    .email({ pattern: z.regexes.html5Email, error: 'must be one email address, such as edgebook@example.com' })
    .optional(),
});
export type DeliverySettings = z.output<typeof deliverySettingsSchema>;
