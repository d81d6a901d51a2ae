import pg from 'pg';
import { DeskError } from '../../domain/errors';
import type { Target } from './target';

type SessionSettings = Record<string, string | number>;

/**
 * Overrules whatever the server, the role or the address has set. These are not sent as start-up options, which
 * PgBouncer refuses and `?options=` would replace.
 */
async function setUpSession(client: pg.ClientBase, { schema }: Target, extra: SessionSettings = {}): Promise<void> {
  const settings = {
    search_path: `"${schema}"`,
    // Times and fractions arrive as text, which must be in the form that is parsed, and unrounded.
    DateStyle: 'ISO',
    extra_float_digits: 3,
    // Compiling these short queries takes longer than running them.
    jit: 'off',
    ...extra,
  };
  await client.query('SELECT set_config(key, value, false) FROM json_each_text($1)', [JSON.stringify(settings)]);
}

export function poolOf(target: Target, limits: pg.PoolConfig, settings: SessionSettings): pg.PoolConfig {
  // The pool waits for this promise before it lends the connection, though its types do not say so.
  // eslint-disable-next-line @typescript-eslint/no-misused-promises
  return { ...target.config, ...limits, onConnect: (client) => setUpSession(client, target, settings) };
}

async function connected<T>({ config }: Target, work: (client: pg.Client) => Promise<T>): Promise<T> {
  // The error event can be ignored: a lost connection also fails the query in progress, which reports it.
  const client = new pg.Client(config).on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

async function serverProcessOf(client: pg.Client): Promise<number | undefined> {
  return (await client.query<{ id: number }>('SELECT pg_backend_pid() AS id')).rows[0]?.id;
}

/** On a busy pooler, one round could look like two separate sessions by chance. */
const POOLER_ROUNDS = 5;

/** A pooler that passes a session from client to client would give one connection's settings to another. */
async function refuseSharedSessions(client: pg.Client, target: Target): Promise<void> {
  const own = await serverProcessOf(client);
  // PostgreSQL greets a client with the id of its process, where a pooler makes one up.
  if ('processID' in client && client.processID === own) return;
  await connected(target, async (other) => {
    for (let round = 0; round < POOLER_ROUNDS; round++) {
      if ((await serverProcessOf(client)) === own && (await serverProcessOf(other)) !== own) continue;
      throw new DeskError(
        'invalid',
        'DATABASE_URL: leads to a pooler that shares sessions between clients. Set pool_mode = session for this database, or connect to PostgreSQL directly',
      );
    }
  });
}

/** Every command comes through here, to migrate, before it opens a pool. */
export function withClient<T>(target: Target, work: (client: pg.Client) => Promise<T>): Promise<T> {
  return connected(target, async (client) => {
    await refuseSharedSessions(client, target);
    await setUpSession(client, target);
    return work(client);
  });
}

/** If `work` fails, closing the connection rolls it back. */
export function inTransaction(target: Target, mode: string, work: (client: pg.Client) => Promise<void>): Promise<void> {
  return withClient(target, async (client) => {
    await client.query(`BEGIN ${mode}`);
    await work(client);
    await client.query('COMMIT');
  });
}
