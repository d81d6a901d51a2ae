import { csvResponse } from '@/lib/http/csv-response';
import { endpoint } from '@/lib/http/endpoint';
import { exportReview } from '@/lib/services/export/export-review';

export const GET = endpoint('GET /api/v1/reviews/{id}/figures.csv', async ({ params, query }) =>
  csvResponse(`review-${params.id}`, await exportReview(params.id), query),
);
