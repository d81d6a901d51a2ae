import type { IncomingMessage, ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { GET as leaderboard } from '../../app/api/v1/leaderboard/route';
import { GET as session } from '../../app/api/v1/session/route';
import { POST as logTrade } from '../../app/api/v1/trades/route';
import type { RouteHandler } from '../http/endpoint';

/**
 * A trade, and what every open browser then asks for at once. Next's router takes longer over each than its handler
 * does, and would compress the same answer again for every browser, so the server calls the same handlers itself.
 */
export const BUSY_ROUTES = new Map<string, RouteHandler>([
  ['POST /api/v1/trades', logTrade],
  ['GET /api/v1/leaderboard', leaderboard],
  ['GET /api/v1/session', session],
]);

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
