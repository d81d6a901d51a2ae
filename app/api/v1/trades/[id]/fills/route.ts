import { endpoint } from '@/lib/http/endpoint';
import { getTradeFills } from '@/lib/services/fills/trade-fills';

export const GET = endpoint('GET /api/v1/trades/{id}/fills', ({ params }) => getTradeFills(params.id));
