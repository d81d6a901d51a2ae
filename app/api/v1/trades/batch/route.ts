import { MAX_BATCH_BYTES } from '@/lib/contracts/trades';
import { readBytes } from '@/lib/http/body';
import { endpoint } from '@/lib/http/endpoint';
import { logBatch } from '@/lib/services/trades/log-batch';

export const POST = endpoint('POST /api/v1/trades/batch', ({ actor, request }) =>
  logBatch(actor, () => readBytes(request, MAX_BATCH_BYTES)),
);
