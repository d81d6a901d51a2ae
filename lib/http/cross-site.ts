import { DeskError } from '../domain/errors';

function isCrossSite(headers: Headers): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site !== 'same-origin' && site !== 'none';
  // Browsers leave that header out over plain HTTP, but always name the origin of a write. Scripts send neither.
  const origin = headers.get('origin');
  return origin !== null && URL.parse(origin)?.host !== headers.get('host');
}

/** A page on another site could otherwise write with the cookies of whoever is looking at it. */
export function refuseCrossSiteWrite({ method, headers }: Request): void {
  if (method !== 'GET' && method !== 'HEAD' && isCrossSite(headers)) {
    throw new DeskError('forbidden', 'Origin: writes from another site are refused', { field: 'Origin' });
  }
}
