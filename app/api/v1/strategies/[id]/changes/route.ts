import { endpoint } from '@/lib/http/endpoint';
import { listStrategyChanges } from '@/lib/services/strategies/strategies';

export const GET = endpoint('GET /api/v1/strategies/{id}/changes', async ({ params }) => ({
  changes: await listStrategyChanges(params.id),
}));
