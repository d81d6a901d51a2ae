import { DeskError, isDeskError } from '../../domain/errors';

interface Wrapped {
  code?: unknown;
  originalCode?: string;
  kind?: string;
  cause?: Wrapped;
  meta?: { driverAdapterError?: Wrapped };
}

/** The driver's own code, such as `SQLITE_BUSY` or `57P01`, from under Prisma's wrappers. */
export function driverCodeOf(error: unknown): string | undefined {
  const wrapped = error as Wrapped | undefined;
  const cause = (wrapped?.meta?.driverAdapterError ?? wrapped)?.cause;
  const code = cause?.originalCode ?? cause?.kind ?? wrapped?.code;
  return typeof code === 'string' ? code : undefined;
}

const UNREACHABLE = 'The database cannot be reached. Try again in a moment.';

const WRONG_PASSWORD = 'PostgreSQL refused the user or password in DATABASE_URL.';

/** These have no code, or one that says too little, so they are recognised by their messages. */
const EXPLANATIONS_BY_MESSAGE: [RegExp, string][] = [
  [
    /^unsupported startup parameter/,
    'The pooler refuses a parameter in DATABASE_URL. Take it out, and set it on the role with ALTER ROLE ... SET.',
  ],
  [
    /^no such database/,
    'The pooler does not know the database in DATABASE_URL. Create it, and list it under [databases] in pgbouncer.ini.',
  ],
  [/^((password|SASL) authentication failed|SASL: .* password must be)/, WRONG_PASSWORD],
  [
    /^The server does not support SSL/,
    'PostgreSQL does not offer TLS. Turn ssl on in the server, or put sslmode=disable in DATABASE_URL.',
  ],
  [
    /^(SSL required|(no pg_hba.conf entry|pg_hba.conf rejects) .*(no encryption|SSL off)$)/,
    'PostgreSQL does not let this user in without TLS. Put sslmode=require in DATABASE_URL, or allow them in pg_hba.conf.',
  ],
];

/** What to tell the user, matched by SQLite result code, PostgreSQL SQLSTATE, socket error or Prisma's error kind. */
const EXPLANATIONS: [RegExp, string][] = [
  [
    /^(SQLITE_BUSY|55P03)/,
    'The desk is busy with a long write, such as an import. Nothing was stored; try again shortly.',
  ],
  [/^(SQLITE_FULL|53100)/, "The database's disk is full. Nothing was stored; free some space and try again."],
  [/^(SQLITE_READONLY|25006|EROFS)/, 'The database or its disk is read-only. Nothing was stored.'],
  [/^(SQLITE_IOERR|58030)/, "The database's disk has failed a read or write. It may be full or read-only."],
  [
    /^(SQLITE_CANTOPEN|SQLITE_PERM)/,
    'The database file cannot be opened. Check its path, its permissions and that its disk is not read-only.',
  ],
  [
    /^(SQLITE_NOTADB|SQLITE_CORRUPT|XX00[12])/,
    'The database is damaged, or is not a database. Check DATABASE_URL, or restore a backup.',
  ],
  [
    /^ERR_DLOPEN_FAILED/,
    'The SQLite driver was built for another version of Node. Run `npm rebuild better-sqlite3` where Edgebook is installed.',
  ],
  [/^28/, WRONG_PASSWORD],
  [
    /^ERR_TLS_CERT_ALTNAME/,
    "PostgreSQL's certificate is for another host. Use the name on it in DATABASE_URL, or sslmode=no-verify to encrypt without checking.",
  ],
  [
    /^(CERT_|UNABLE_TO_(GET_ISSUER|VERIFY)|(DEPTH_ZERO_)?SELF_SIGNED)/,
    "PostgreSQL's certificate is not trusted. Add sslrootcert=FILE to DATABASE_URL with the certificate that signed it, or use sslmode=no-verify to encrypt without checking.",
  ],
  [
    /^42501/,
    'The PostgreSQL user in DATABASE_URL lacks permission. It should own the database, which it may be unable to create.',
  ],
  [
    /^(08|53|57P|3D000|E(CONN|HOST|NET|NOTFOUND|AI_|PIPE|TIMEDOUT)|DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)/,
    UNREACHABLE,
  ],
];

/** node-postgres gives these errors no code, so they are recognised by their messages. */
const LOST_CONNECTION =
  /Connection terminated|is not queryable|Query read timeout|timeout expired|timeout exceeded when trying to connect/;

/** A fault of the database or its disk becomes an error that says so. Any other is left as it is. */
function explainFailure(cause: unknown): unknown {
  if (!(cause instanceof Error) || isDeskError(cause)) return cause;
  const code = driverCodeOf(cause) ?? '';
  const message =
    EXPLANATIONS_BY_MESSAGE.find(([words]) => words.test(cause.message))?.[1] ??
    EXPLANATIONS.find(([codes]) => codes.test(code))?.[1] ??
    (LOST_CONNECTION.test(cause.message) && UNREACHABLE);
  return message ? new DeskError('unavailable', message, { retryAfterSeconds: 5, cause }) : cause;
}

export async function explainingFailures<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw explainFailure(error);
  }
}
