import { endpoint } from '@/lib/http/endpoint';
import { runJob } from '@/lib/services/jobs/jobs';

export const POST = endpoint('POST /api/v1/imports/{id}/undo', ({ actor, params, body }) =>
  runJob({ name: 'undo', actor, id: params.id, reason: body.reason }),
);
