import { endpoint } from '@/lib/http/endpoint';
import { listResponse } from '@/lib/http/json-response';
import { getLeaderboard } from '@/lib/services/standings/leaderboard';

export const GET = endpoint('GET /api/v1/leaderboard', async ({ query }) =>
  listResponse(await getLeaderboard(query), 'strategies'),
);
