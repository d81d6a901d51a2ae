import { endpoint } from '@/lib/http/endpoint';
import { getScreening } from '@/lib/services/workbench/screening';

export const GET = endpoint('GET /api/v1/workbench/screening', ({ query }) => getScreening(query));
