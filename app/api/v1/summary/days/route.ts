import { endpoint } from '@/lib/http/endpoint';
import { getDailyTotals } from '@/lib/services/totals/daily-totals';

export const GET = endpoint('GET /api/v1/summary/days', ({ query }) => getDailyTotals(query));
