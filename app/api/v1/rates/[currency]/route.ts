import { endpoint } from '@/lib/http/endpoint';
import { removeRates } from '@/lib/services/rates/change-rates';
import { listRates } from '@/lib/services/rates/list-rates';

export const GET = endpoint('GET /api/v1/rates/{currency}', ({ params, query }) => listRates(params.currency, query));

export const DELETE = endpoint('DELETE /api/v1/rates/{currency}', ({ actor, params, query }) =>
  removeRates(actor, params.currency, query),
);
