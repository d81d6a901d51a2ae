import { prismaAdapter } from 'better-auth/adapters/prisma';
import type { Database, Queries } from '../database';

const MODELS = ['user', 'session', 'account', 'verification'] as const;
type Delegate = Record<string, (args: unknown) => Promise<unknown>>;

/** Gives better-auth a Prisma client whose reads go to the reader and whose writes take the one write path. */
export function authStore(database: Database): ReturnType<typeof prismaAdapter> {
  const delegateFor = (model: (typeof MODELS)[number]): object =>
    new Proxy(
      {},
      {
        get: (_, operation: string) => (args: unknown) => {
          const run = async (db: Queries): Promise<unknown> => (db[model] as unknown as Delegate)[operation]?.(args);
          return /^(find|count)/.test(operation)
            ? run(database.read)
            : database.write(({ db }) => run(db), { quiet: true });
        },
      },
    );
  const client = Object.fromEntries(MODELS.map((model) => [model, delegateFor(model)]));
  return prismaAdapter(client, { provider: database.dialect, transaction: false });
}
