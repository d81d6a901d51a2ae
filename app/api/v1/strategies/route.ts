import { endpoint } from '@/lib/http/endpoint';
import { createStrategy } from '@/lib/services/strategies';
import { listStrategies } from '@/lib/services/strategy-view';

export const GET = endpoint('GET /api/v1/strategies', async () => ({ strategies: await listStrategies() }));

export const POST = endpoint('POST /api/v1/strategies', ({ actor, body }) => createStrategy(actor, body));
