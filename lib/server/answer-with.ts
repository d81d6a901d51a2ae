import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip, gzipSync } from 'node:zlib';
import type { RouteHandler } from '../http/endpoint';

const MIN_BYTES_TO_COMPRESS = 1024;
/** About a millisecond's work. Anything longer is compressed on another thread. */
const MAX_BYTES_TO_COMPRESS_HERE = 150_000;
const FASTEST = { level: 1 };

/** After a write, every open browser is sent the same answer. */
let last: { plain: Uint8Array; gzipped: Buffer | Promise<Buffer> } | undefined;

function gzipped(plain: Uint8Array): Buffer | Promise<Buffer> {
  if (!last || Buffer.compare(last.plain, plain) !== 0) {
    const compress = plain.length > MAX_BYTES_TO_COMPRESS_HERE ? promisify(gzip) : gzipSync;
    last = { plain, gzipped: compress(plain, FASTEST) };
  }
  return last.gzipped;
}

/** Unlike `arrayBuffer`, this does not copy a body that comes in one piece. */
async function bytesOf({ body }: Response): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for await (const piece of body ?? []) pieces.push(piece);
  return pieces.length === 1 ? (pieces[0] as Uint8Array) : Buffer.concat(pieces);
}

function toRequest(incoming: IncomingMessage): Request {
  const { method, url, headers } = incoming;
  const init = { method, headers, body: method === 'GET' ? undefined : incoming, duplex: 'half' };
  return new Request(`http://localhost${url}`, init as RequestInit);
}

/** For a handler that takes no path parameters and answers in one piece. */
export async function answerWith(
  handler: RouteHandler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const answer = await handler(toRequest(request), { params: Promise.resolve({}) });
  const plain = await bytesOf(answer);
  const compress = plain.length >= MIN_BYTES_TO_COMPRESS && /^gzip(,|$)/.test(request.headers['accept-encoding'] ?? '');
  if (compress) response.setHeader('content-encoding', 'gzip');
  // A request that was refused part-way leaves unread bytes on its connection, which therefore cannot be reused.
  if (request.readableDidRead && !request.complete) response.setHeader('connection', 'close');
  response.statusCode = answer.status;
  response.setHeaders(answer.headers).end(compress ? await gzipped(plain) : plain);
}
