import { endpoint } from '@/lib/http/endpoint';
import { changeDesk, getDesk } from '@/lib/services/desk/desk';

export const GET = endpoint('GET /api/v1/desk', () => getDesk());

export const PATCH = endpoint('PATCH /api/v1/desk', ({ actor, body }) => changeDesk(actor, body));
