import { endpoint } from '@/lib/http/endpoint';
import { listDecisions } from '@/lib/services/review/decisions';
import { decideSize } from '@/lib/services/sizing/size-decision';

export const GET = endpoint('GET /api/v1/decisions', async ({ query }) => ({ decisions: await listDecisions(query) }));

export const POST = endpoint('POST /api/v1/decisions', ({ actor, body }) => decideSize(actor, body));
