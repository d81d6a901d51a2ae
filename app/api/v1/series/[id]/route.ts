import { endpoint } from '@/lib/http/endpoint';
import { removeSeries } from '@/lib/services/series/price-series';

export const DELETE = endpoint('DELETE /api/v1/series/{id}', ({ actor, params }) => removeSeries(actor, params.id));
