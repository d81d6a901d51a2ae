import pg from 'pg';
import { DeskError } from '../../domain/errors';

export interface Target {
  config: pg.PoolConfig & { connectionString: string };
  /** From Prisma's `?schema=`. */
  schema: string;
  description: string;
}

export function targetOf(url: string): Target {
  const parsed = URL.parse(url);
  if (!parsed)
    throw new DeskError(
      'invalid',
      'DATABASE_URL: is not a valid address. Percent-encode any special characters in its password',
    );
  const schema = parsed.searchParams.get('schema') ?? 'public';
  if (!/^\w+$/.test(schema))
    throw new DeskError('invalid', 'DATABASE_URL: its schema may have only letters, digits and underscores');
  // PostgreSQL's JIT compiler is off, since compiling these short queries takes longer than running them.
  const options = `-c search_path="${schema}" -c jit=off`;
  return {
    config: {
      connectionString: url,
      options,
      application_name: 'edgebook',
      connectionTimeoutMillis: 5000,
      keepAlive: true,
    },
    schema,
    description: `PostgreSQL at ${parsed.host}${parsed.pathname}`,
  };
}

export async function withClient<T>(config: pg.ClientConfig, work: (client: pg.Client) => Promise<T>): Promise<T> {
  // The error event can be ignored: a lost connection also fails the query in progress, which reports it.
  const client = new pg.Client(config).on('error', () => undefined);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** If `work` fails, closing the connection rolls it back. */
export function inTransaction(target: Target, mode: string, work: (client: pg.Client) => Promise<void>): Promise<void> {
  return withClient(target.config, async (client) => {
    await client.query(`BEGIN ${mode}`);
    await work(client);
    await client.query('COMMIT');
  });
}
