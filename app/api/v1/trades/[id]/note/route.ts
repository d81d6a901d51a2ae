import { endpoint } from '@/lib/http/endpoint';
import { setNote } from '@/lib/services/annotations/annotate';

export const POST = endpoint('POST /api/v1/trades/{id}/note', ({ actor, params, body }) =>
  setNote(actor, params.id, body.note),
);
