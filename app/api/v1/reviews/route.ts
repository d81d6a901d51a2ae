import { endpoint } from '@/lib/http/endpoint';
import { freezeReview, listReviews } from '@/lib/services/review/reviews';

export const GET = endpoint('GET /api/v1/reviews', async () => ({ reviews: await listReviews() }));

export const POST = endpoint('POST /api/v1/reviews', ({ actor, body }) => freezeReview(actor, body));
