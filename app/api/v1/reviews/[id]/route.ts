import { endpoint } from '@/lib/http/endpoint';
import { getReview } from '@/lib/services/review/reviews';

export const GET = endpoint('GET /api/v1/reviews/{id}', ({ params }) => getReview(params.id));
