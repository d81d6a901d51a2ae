import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import type { RouteHandler } from '../http/endpoint';

const MIN_BYTES_TO_COMPRESS = 1024;
let last: { plain: Buffer; gzipped: Buffer } | undefined;

function gzipped(plain: Buffer): Buffer {
  if (!last?.plain.equals(plain)) last = { plain, gzipped: gzipSync(plain, { level: 1 }) };
  return last.gzipped;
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
  const plain = Buffer.from(await answer.arrayBuffer());
  const compress = plain.length >= MIN_BYTES_TO_COMPRESS && /^gzip(,|$)/.test(request.headers['accept-encoding'] ?? '');
  if (compress) response.setHeader('content-encoding', 'gzip');
  // The rest of a body that was refused part-way would never be read.
  if (request.readableDidRead && !request.complete) response.setHeader('connection', 'close');
  response.statusCode = answer.status;
  response.setHeaders(answer.headers).end(compress ? gzipped(plain) : plain);
}
