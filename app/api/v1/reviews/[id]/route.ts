import { endpoint } from '@/lib/http/endpoint';
import { listResponse } from '@/lib/http/json-response';
import { getReview } from '@/lib/services/review/reviews';

export const GET = endpoint('GET /api/v1/reviews/{id}', async ({ params }) =>
  listResponse(await getReview(params.id), 'strategies'),
);
