import type { Cookies } from '../services/access/sign-in';
import { jsonResponse } from './json-response';

/** Marks cookies Secure whenever the browser came over HTTPS, which behind a proxy only these headers tell. */
export function withCookies(request: Request, cookies: Cookies): Response {
  const { headers } = request;
  const secure = headers.get('origin')?.startsWith('https:') || headers.get('x-forwarded-proto') === 'https';
  const response = jsonResponse({ ok: true });
  for (const cookie of cookies) response.headers.append('set-cookie', secure ? `${cookie}; Secure` : cookie);
  return response;
}
