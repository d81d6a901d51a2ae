import { endpoint } from '@/lib/http/endpoint';
import { listTrades } from '@/lib/services/trades/trade-history';

export const GET = endpoint('GET /api/v1/strategies/{id}/trades', ({ params, query }) => listTrades(params.id, query));
