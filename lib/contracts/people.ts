import { z } from 'zod';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, ROLES } from '../domain/permissions';
import { count, isoTime, line, newName, word } from './fields';
import { strategyName } from './strategies';

export const email = z.string().trim().toLowerCase().max(254).pipe(z.email('must be an email address'));
const name = newName(100);
const givenPassword = z.string().min(1, 'cannot be empty').max(MAX_PASSWORD_LENGTH);
const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `needs at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH);

export const signInSchema = z.strictObject({ email, password: givenPassword });
export type SignIn = z.output<typeof signInSchema>;

export const passwordChangeSchema = z.strictObject({ currentPassword: givenPassword, newPassword });
export type PasswordChange = z.output<typeof passwordChangeSchema>;

export const linkTokenSchema = z.strictObject({ token: line(100).describe('What follows "#token=" in the link') });

export const welcomeSchema = linkTokenSchema.extend({
  password: newPassword,
  name: name.optional(),
  email: email.optional().describe('Only for the link that creates the first desk head'),
});
export type Welcome = z.output<typeof welcomeSchema>;

export const newUserSchema = z.strictObject({ email, role: word(ROLES), name: name.optional() });
export type NewUser = z.output<typeof newUserSchema>;

const userChangeSchema = z.strictObject({ name, email, role: word(ROLES), disabled: z.boolean() }).partial();
export type UserChange = z.output<typeof userChangeSchema>;

export const personChangeSchema = userChangeSchema.extend({
  handTo: line(100).optional().describe('With disabled: who takes their strategies on. Past results stay with them'),
});
export type PersonChange = z.output<typeof personChangeSchema>;

export const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  role: z.enum(ROLES),
  disabled: z.boolean(),
  hasPassword: z.boolean(),
});
export type UserView = z.infer<typeof userSchema>;

export const linkSchema = z.object({
  path: z.string().describe("Opens once, on this desk's address, to set a password"),
  expiresAt: isoTime,
});
export type Link = z.infer<typeof linkSchema>;

export const newTokenSchema = z.strictObject({
  name,
  writesTo: z
    .array(strategyName, 'must be a list of names of strategies')
    .max(1000, 'cannot name more than 1,000 strategies')
    .nullish()
    .describe('Limits it to writing the trades of these strategies. An empty list makes it read-only'),
});

export const tokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  ending: z.string().describe("The token's last characters"),
  ownerId: z.string(),
  owner: z.string(),
  writesTo: z
    .array(z.object({ id: count, name: z.string() }))
    .nullable()
    .describe('The only strategies whose trades it may write. Empty if it is read-only, and null if it has no limit'),
  createdAt: isoTime,
  revokedAt: isoTime.nullable(),
});
export type TokenView = z.infer<typeof tokenSchema>;

export const createdTokenSchema = tokenSchema.extend({ token: z.string().describe('Shown this once') });
export type CreatedToken = z.infer<typeof createdTokenSchema>;

/** Whom a one-time link is for. */
export const invitationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('first-head') }),
  z.object({ kind: z.literal('user'), id: z.string(), name: z.string(), email: z.string() }),
]);
export type Invitation = z.infer<typeof invitationSchema>;
