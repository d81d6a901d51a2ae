import { endpoint } from '@/lib/http/endpoint';
import { getStages } from '@/lib/services/standings/standing';

export const GET = endpoint('GET /api/v1/strategies/{id}/stages', ({ params, query }) => getStages(params.id, query));
