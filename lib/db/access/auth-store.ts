import { prismaAdapter } from 'better-auth/adapters/prisma';
import type { Database, Queries } from '../database';

const MODELS = ['user', 'session', 'account', 'verification'] as const;
type Delegate = Record<string, (args: unknown) => Promise<unknown>>;

/** Gives better-auth a Prisma client that keeps sessions in the sign-in store, and everything else in the desk. */
export function authStore(database: Database): ReturnType<typeof prismaAdapter> {
  const desk: Database['signIns'] = {
    read: database.read,
    write: (work) => database.write(({ db }) => work(db), { quiet: true }),
  };
  const delegateFor = (model: (typeof MODELS)[number]): object =>
    new Proxy(
      {},
      {
        get: (_, operation: string) => (args: unknown) => {
          const store = model === 'session' ? database.signIns : desk;
          const run = async (db: Queries): Promise<unknown> => (db[model] as unknown as Delegate)[operation]?.(args);
          return /^(find|count)/.test(operation) ? run(store.read) : store.write(run);
        },
      },
    );
  const client = Object.fromEntries(MODELS.map((model) => [model, delegateFor(model)]));
  return prismaAdapter(client, { provider: database.dialect, transaction: false });
}
