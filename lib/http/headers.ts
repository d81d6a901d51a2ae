import type { Visitor } from '../services/access/attempts';

/** Set by Edgebook's own server on every request, over anything that the client sent. */
export const REQUEST_ID_HEADER = 'x-request-id';
export const CLIENT_ADDRESS_HEADER = 'x-edgebook-client';
export const PATH_HEADER = 'x-edgebook-path';

export function visitorOf(headers: Headers): Visitor {
  return { address: headers.get(CLIENT_ADDRESS_HEADER) ?? 'unknown', cookies: headers.get('cookie') ?? '' };
}
