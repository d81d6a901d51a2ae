import { endpoint } from '@/lib/http/endpoint';
import { acknowledgeAll } from '@/lib/services/alerts/alerts';

export const POST = endpoint('POST /api/v1/alerts/acknowledge', ({ actor, body }) =>
  acknowledgeAll(actor, body.through),
);
