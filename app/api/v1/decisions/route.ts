import { endpoint } from '@/lib/http/endpoint';
import { listDecisions } from '@/lib/services/review/decisions';

export const GET = endpoint('GET /api/v1/decisions', async ({ query }) => ({ decisions: await listDecisions(query) }));
