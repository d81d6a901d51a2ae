import { betterAuth } from 'better-auth/minimal';
import { authStore } from '../../db/access/auth-store';
import { sessionVersionOf } from '../../db/access/sessions';
import { database, perDatabase } from '../../db/database';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../domain/permissions';
import { hashSecret } from './secrets';
import { sessionSecret } from './session-secret';

const SESSION_SECONDS = 14 * 24 * 3600;

type Auth = ReturnType<typeof betterAuth>;

/** Only its server-side functions are called. None of its own routes is served, sign-up included. */
function createAuth(secret: string): Auth {
  return betterAuth<Parameters<typeof betterAuth>[0]>({
    secret,
    baseURL: 'http://localhost',
    database: authStore(database()),
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
    },
    session: {
      expiresIn: SESSION_SECONDS,
      disableSessionRefresh: true,
      additionalFields: { sessionVersion: { type: 'number', input: false } },
    },
    databaseHooks: {
      session: {
        create: {
          before: async ({ userId }) => ({ data: { sessionVersion: await sessionVersionOf(database().read, userId) } }),
        },
      },
    },
    // Browsers share cookies between ports, so two desks on one host need different names.
    advanced: { cookiePrefix: `edgebook-${hashSecret(secret).slice(0, 6)}`, useSecureCookies: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

const instance = perDatabase<{ auth?: Auth }>('auth', () => ({}));

export async function auth(): Promise<Auth['api']> {
  const held = instance();
  held.auth ??= createAuth(await sessionSecret());
  return held.auth.api;
}
