import { endpoint } from '@/lib/http/endpoint';
import { changeFamily, dissolveFamily } from '@/lib/services/families/change-family';
import { getFamily } from '@/lib/services/families/family-standing';

export const GET = endpoint('GET /api/v1/families/{id}', ({ params, query }) => getFamily(params.id, query));

export const PATCH = endpoint('PATCH /api/v1/families/{id}', ({ actor, params, body }) =>
  changeFamily(actor, params.id, body),
);

export const DELETE = endpoint('DELETE /api/v1/families/{id}', ({ actor, params, query }) =>
  dissolveFamily(actor, params.id, query.reason),
);
