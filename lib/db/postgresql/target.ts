import type { ClientConfig } from 'pg';
import { DeskError } from '../../domain/errors';

/** Where a desk is, as read from DATABASE_URL. */
export interface Target {
  config: ClientConfig & { connectionString: string };
  /** From Prisma's `?schema=`. */
  schema: string;
  description: string;
}

/** A socket's address has a user but no host, which `URL` refuses. Its `?host=` overrules the one that is put in. */
const USER_WITHOUT_HOST = /^(\w+:\/\/[^/?#]*@)(?=[/?]|:\d)/;

/** node-postgres checks the certificate in these modes too, but warns that a later version will not. */
const LOOSE_SSL_MODE = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

function refuse(problem: string): never {
  throw new DeskError('invalid', `DATABASE_URL: ${problem}`);
}

function schemaOf(query: URLSearchParams): string {
  const schema = query.get('schema') ?? 'public';
  if (!/^\w+$/.test(schema)) refuse('its schema may have only letters, digits and underscores');
  const searchedFirst = /search[_-]path="?(\w+)/i.exec(query.get('options') ?? '')?.[1] ?? schema;
  if (searchedFirst !== schema)
    refuse(`a search_path in its options does not pick the schema. Use schema=${searchedFirst} instead`);
  return schema;
}

export function targetOf(url: string): Target {
  const withHost = url.replace(USER_WITHOUT_HOST, '$1localhost');
  const { host, pathname, searchParams } =
    URL.parse(withHost) ?? refuse('is not a valid address. Percent-encode any special characters in its password');
  return {
    config: {
      connectionString: searchParams.has('uselibpqcompat') ? withHost : withHost.replace(LOOSE_SSL_MODE, 'verify-full'),
      application_name: 'edgebook',
      connectionTimeoutMillis: 5000,
      keepAlive: true,
    },
    schema: schemaOf(searchParams),
    description: `PostgreSQL at ${searchParams.get('host') ?? host}${pathname}`,
  };
}
