import { endpoint } from '@/lib/http/endpoint';
import { getBreakdown } from '@/lib/services/breakdown/breakdown';

export const GET = endpoint('GET /api/v1/strategies/{id}/breakdown', ({ params, query }) =>
  getBreakdown(params.id, query),
);
