import { endpoint } from '@/lib/http/endpoint';
import { changeSeveral } from '@/lib/services/strategies/change-several';
import { createStrategy } from '@/lib/services/strategies/strategies';
import { listStrategies } from '@/lib/services/strategies/strategy-view';

export const GET = endpoint('GET /api/v1/strategies', async ({ query }) => ({
  strategies: await listStrategies(query.archived),
}));

export const POST = endpoint('POST /api/v1/strategies', ({ actor, body }) => createStrategy(actor, body));

export const PATCH = endpoint('PATCH /api/v1/strategies', ({ actor, body }) => changeSeveral(actor, body));
