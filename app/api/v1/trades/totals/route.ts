import { endpoint } from '@/lib/http/endpoint';
import { totalTrades } from '@/lib/services/trades/trade-totals';

export const GET = endpoint('GET /api/v1/trades/totals', ({ query, request }) => totalTrades(query, request.signal));
