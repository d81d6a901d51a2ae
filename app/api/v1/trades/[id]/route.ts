import { endpoint } from '@/lib/http/endpoint';
import { getTrade } from '@/lib/services/trades/trade-history';

export const GET = endpoint('GET /api/v1/trades/{id}', ({ params }) => getTrade(params.id));
