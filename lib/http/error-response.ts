import { channel } from 'node:diagnostics_channel';
import type { ErrorBody } from '../contracts/error';
import { DeskError, isDeskError, type ErrorCode } from '../domain/errors';
import { REQUEST_ID_HEADER } from './headers';

const STATUS_OF: Record<ErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  wrong_method: 405,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
};

export interface Failure {
  requestId: string | null;
  error: unknown;
}

/** Carries server-side failures out of Next's bundles to the server's log. */
export const failures = channel('edgebook:failure');

export function errorResponse(error: unknown, request: Request): Response {
  const requestId = request.headers.get(REQUEST_ID_HEADER);
  const { code, message, field, details, retryAfterSeconds } = isDeskError(error)
    ? error
    : new DeskError('internal', `Something went wrong. The server's log has the cause, under request ${requestId}.`);
  const status = STATUS_OF[code];
  if (status >= 500) failures.publish({ requestId, error } satisfies Failure);

  const headers = new Headers({ 'cache-control': 'no-store' });
  if (retryAfterSeconds !== undefined) headers.set('retry-after', String(retryAfterSeconds));
  if (code === 'unauthenticated') headers.set('www-authenticate', 'Bearer');
  return Response.json({ error: { code, message, field, details } } satisfies ErrorBody, { status, headers });
}
