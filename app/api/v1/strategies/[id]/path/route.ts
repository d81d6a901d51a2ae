import { endpoint } from '@/lib/http/endpoint';
import { getPath } from '@/lib/services/strategies/strategy-path';

export const GET = endpoint('GET /api/v1/strategies/{id}/path', ({ params, query }) => getPath(params.id, query));
