import { withCookies } from '@/lib/http/cookies';
import { endpoint } from '@/lib/http/endpoint';
import { visitorOf } from '@/lib/http/headers';
import { changePassword } from '@/lib/services/access/change-password';

export const PUT = endpoint('PUT /api/v1/session/password', async ({ request, actor, body }) =>
  withCookies(request, await changePassword(actor, body, visitorOf(request.headers))),
);
