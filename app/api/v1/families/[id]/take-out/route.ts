import { endpoint } from '@/lib/http/endpoint';
import { takeOutVariants } from '@/lib/services/families/change-family';

export const POST = endpoint('POST /api/v1/families/{id}/take-out', ({ actor, params, body }) =>
  takeOutVariants(actor, params.id, body),
);
