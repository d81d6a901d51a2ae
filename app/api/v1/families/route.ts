import { endpoint } from '@/lib/http/endpoint';
import { groupStrategies } from '@/lib/services/families/change-family';
import { listFamilies } from '@/lib/services/families/family-view';

export const GET = endpoint('GET /api/v1/families', async () => ({ families: await listFamilies() }));

export const POST = endpoint('POST /api/v1/families', ({ actor, body }) => groupStrategies(actor, body));
