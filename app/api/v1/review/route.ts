import { endpoint } from '@/lib/http/endpoint';
import { getReviewChanges } from '@/lib/services/review/changes';

export const GET = endpoint('GET /api/v1/review', ({ actor, query }) => getReviewChanges(actor, query));
