import { endpoint } from '@/lib/http/endpoint';
import { makeBenchmark } from '@/lib/services/series/price-series';

export const POST = endpoint('POST /api/v1/series/{id}/benchmark', ({ actor, params }) =>
  makeBenchmark(actor, params.id),
);
