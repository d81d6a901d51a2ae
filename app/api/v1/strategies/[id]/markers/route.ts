import { endpoint } from '@/lib/http/endpoint';
import { addMarker, listMarkers } from '@/lib/services/markers/markers';

export const GET = endpoint('GET /api/v1/strategies/{id}/markers', async ({ params }) => ({
  markers: await listMarkers(params.id),
}));

export const POST = endpoint('POST /api/v1/strategies/{id}/markers', ({ actor, params, body }) =>
  addMarker(actor, params.id, body),
);
