import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { CLIENT_ADDRESS_HEADER, PATH_HEADER, REQUEST_ID_HEADER } from '../http/headers';

const SECURITY_HEADERS = new Map([
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'DENY'],
  ['referrer-policy', 'same-origin'],
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-resource-policy', 'same-origin'],
  ['permissions-policy', 'camera=(), microphone=(), geolocation=()'],
  // Browsers ignore this over plain HTTP.
  ['strict-transport-security', 'max-age=31536000'],
]);

function contentSecurityPolicy(nonce: string, dev: boolean): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;

/** X-Forwarded-For is believed only from a proxy on this machine, and only the hop that it added. */
function clientAddress({ socket, headers }: IncomingMessage): string {
  const peer = socket.remoteAddress ?? 'unknown';
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim()
    .slice(0, 50);
  return forwarded && LOOPBACK.test(peer) ? forwarded : peer;
}

/** Sets the security headers and tells the app about the request. Returns the request's id. */
export function stampHeaders(request: IncomingMessage, response: ServerResponse, dev: boolean): string {
  const requestId = randomUUID();
  const policy = contentSecurityPolicy(randomUUID(), dev);
  const client = clientAddress(request);
  // Compressing an answer takes as long as working it out, and saves a script on this machine nothing.
  if (LOOPBACK.test(client) && request.url?.startsWith('/api/')) delete request.headers['accept-encoding'];
  request.headers[REQUEST_ID_HEADER] = requestId;
  request.headers[CLIENT_ADDRESS_HEADER] = client;
  request.headers[PATH_HEADER] = request.url;
  // Next takes the nonce for its own scripts from the request's copy.
  request.headers['content-security-policy'] = policy;
  response
    .setHeaders(SECURITY_HEADERS)
    .setHeader('content-security-policy', policy)
    .setHeader(REQUEST_ID_HEADER, requestId);
  return requestId;
}
