import { join } from 'node:path';
import { z } from 'zod';
import { deliverySettingsSchema } from '../contracts/delivery-settings';
import { validate } from '../contracts/error';

const DATA_FOLDER = 'data';
export const DEMO_DATABASE_URL = `file:${join(DATA_FOLDER, 'demo.db')}`;

const NOT_A_PORT = 'must be a port number from 0 to 65535';
export const port = z.string().regex(/^\d+$/, NOT_A_PORT).transform(Number).pipe(z.number().max(65_535, NOT_A_PORT));

function origin(error: string, whyNoPath: string): z.ZodOptional<z.ZodType<string, string>> {
  return z
    .url({ protocol: /^https?$/, error, abort: true })
    .refine((url) => new URL(url).pathname === '/', `cannot have a path: ${whyNoPath}`)
    .transform((url) => new URL(url).origin)
    .optional();
}

const settingsSchema = z.object({
  DATABASE_URL: z.string().default(`file:${join(DATA_FOLDER, 'edgebook.db')}`),
  PORT: port.default(3000),
  EDGEBOOK_URL: origin(
    'must be the address that people open, such as https://desk.example.com',
    'Edgebook is served at the root of its host',
  ),
  EDGEBOOK_YAHOO_URL: origin(
    'must be the address of a mirror of Yahoo Finance, such as https://prices.example.com',
    "requests keep Yahoo's own paths",
  ),
  ...deliverySettingsSchema.shape,
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});
type Settings = z.output<typeof settingsSchema>;

/** Read from the environment, where an empty value is the same as none. */
export function readSettings(): Settings {
  return validate(settingsSchema, Object.fromEntries(Object.entries(process.env).filter(([, value]) => value)));
}
