import { withCookies } from '@/lib/http/cookies';
import { endpoint } from '@/lib/http/endpoint';
import { redeemLink } from '@/lib/services/access/password-links';

export const POST = endpoint('POST /api/v1/session/welcome', async ({ request, body }) =>
  withCookies(request, await redeemLink(body)),
);
