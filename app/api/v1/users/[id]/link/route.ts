import { endpoint } from '@/lib/http/endpoint';
import { newPasswordLink } from '@/lib/services/access/people';

export const POST = endpoint('POST /api/v1/users/{id}/link', ({ actor, params }) => newPasswordLink(actor, params.id));
