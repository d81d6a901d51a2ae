import { endpoint } from '@/lib/http/endpoint';
import { listOpenPositions } from '@/lib/services/fills/open-positions';

export const GET = endpoint('GET /api/v1/strategies/{id}/open', ({ params }) => listOpenPositions(params.id));
