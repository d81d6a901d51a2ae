import { endpoint } from '@/lib/http/endpoint';
import { requireInvitation } from '@/lib/services/access/password-links';

export const POST = endpoint('POST /api/v1/session/invitation', ({ body }) => requireInvitation(body.token));
