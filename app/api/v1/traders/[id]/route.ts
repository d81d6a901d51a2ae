import { endpoint } from '@/lib/http/endpoint';
import { getTrader } from '@/lib/services/totals/trader';

export const GET = endpoint('GET /api/v1/traders/{id}', ({ params, query }) => getTrader(params.id, query));
