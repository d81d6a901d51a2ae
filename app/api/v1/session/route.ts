import { withCookies } from '@/lib/http/cookies';
import { endpoint } from '@/lib/http/endpoint';
import { visitorOf } from '@/lib/http/headers';
import { getSession } from '@/lib/services/access/identify';
import { signIn, signOut } from '@/lib/services/access/sign-in';

export const GET = endpoint('GET /api/v1/session', ({ actor }) => getSession(actor));

export const POST = endpoint('POST /api/v1/session', async ({ request, body }) =>
  withCookies(request, await signIn(body, visitorOf(request.headers))),
);

export const DELETE = endpoint('DELETE /api/v1/session', async ({ request }) =>
  withCookies(request, await signOut(request.headers)),
);
