import { csvResponse } from '@/lib/http/csv-response';
import { endpoint } from '@/lib/http/endpoint';
import { exportTrades } from '@/lib/services/export/export-trades';

export const GET = endpoint('GET /api/v1/exports/trades.csv', async ({ query }) =>
  csvResponse(`trades ${query.strategy ?? ''}`, await exportTrades(query.strategy), query),
);
