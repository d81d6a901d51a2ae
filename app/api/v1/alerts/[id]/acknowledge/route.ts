import { endpoint } from '@/lib/http/endpoint';
import { acknowledge } from '@/lib/services/alerts/alerts';

export const POST = endpoint('POST /api/v1/alerts/{id}/acknowledge', ({ actor, params }) =>
  acknowledge(actor, params.id),
);
