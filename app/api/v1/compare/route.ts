import { endpoint } from '@/lib/http/endpoint';
import { compareStrategies } from '@/lib/services/standings/comparisons';

export const GET = endpoint('GET /api/v1/compare', ({ query }) => compareStrategies(query));
