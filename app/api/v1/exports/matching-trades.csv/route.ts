import { csvResponse } from '@/lib/http/csv-response';
import { endpoint } from '@/lib/http/endpoint';
import { exportMatchingTrades } from '@/lib/services/trades/find-trades';

export const GET = endpoint('GET /api/v1/exports/matching-trades.csv', async ({ query }) =>
  csvResponse('matching trades', await exportMatchingTrades(query), query),
);
