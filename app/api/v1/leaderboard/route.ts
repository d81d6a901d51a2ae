import { endpoint } from '@/lib/http/endpoint';
import { getLeaderboard } from '@/lib/services/leaderboard';

export const GET = endpoint('GET /api/v1/leaderboard', ({ query }) => getLeaderboard(query));
