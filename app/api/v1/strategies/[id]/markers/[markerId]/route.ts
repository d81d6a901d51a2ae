import { endpoint } from '@/lib/http/endpoint';
import { removeMarker } from '@/lib/services/markers/markers';

export const DELETE = endpoint('DELETE /api/v1/strategies/{id}/markers/{markerId}', ({ actor, params, query }) =>
  removeMarker(actor, params.id, params.markerId, query.reason),
);
