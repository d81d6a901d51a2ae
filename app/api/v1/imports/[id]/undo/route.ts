import { endpoint } from '@/lib/http/endpoint';
import { undoImport } from '@/lib/services/import/undo-import';

export const POST = endpoint('POST /api/v1/imports/{id}/undo', ({ actor, params, body }) =>
  undoImport(actor, params.id, body.reason),
);
