import { csvResponse } from '@/lib/http/csv-response';
import { endpoint } from '@/lib/http/endpoint';
import { exportLeaderboard } from '@/lib/services/export/export-leaderboard';

export const GET = endpoint('GET /api/v1/exports/leaderboard.csv', async ({ query }) =>
  csvResponse('leaderboard', await exportLeaderboard(query), query),
);
