import { endpoint } from '@/lib/http/endpoint';
import { getStanding } from '@/lib/services/standings/standing';
import { deleteStrategies } from '@/lib/services/strategies/delete-strategies';
import { changeStrategy } from '@/lib/services/strategies/strategies';

export const GET = endpoint('GET /api/v1/strategies/{id}', ({ params, query }) => getStanding(params.id, query));

export const PATCH = endpoint('PATCH /api/v1/strategies/{id}', ({ actor, params, body }) =>
  changeStrategy(actor, params.id, body),
);

export const DELETE = endpoint('DELETE /api/v1/strategies/{id}', ({ actor, params, query }) =>
  deleteStrategies(actor, { ids: [params.id], ...query }),
);
