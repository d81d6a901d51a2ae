import { endpoint } from '@/lib/http/endpoint';
import { getDeskBelief } from '@/lib/services/standings/standing';

export const GET = endpoint('GET /api/v1/strategies/{id}/desk-prior', ({ params, query }) =>
  getDeskBelief(params.id, query),
);
