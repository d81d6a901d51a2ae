import { endpoint } from '@/lib/http/endpoint';
import { getShrinkage } from '@/lib/services/standings/comparisons';

export const GET = endpoint('GET /api/v1/shrinkage', ({ query }) => getShrinkage(query));
