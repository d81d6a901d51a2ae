import { endpoint } from '@/lib/http/endpoint';
import { getSummary } from '@/lib/services/totals/summary';

export const GET = endpoint('GET /api/v1/summary', ({ query }) => getSummary(query));
