import { csvResponse } from '@/lib/http/csv-response';
import { endpoint } from '@/lib/http/endpoint';
import { exportDailyPnl } from '@/lib/services/totals/export-daily-pnl';

export const GET = endpoint('GET /api/v1/exports/daily-pnl.csv', async ({ query }) =>
  csvResponse('daily pnl', await exportDailyPnl(query), query),
);
