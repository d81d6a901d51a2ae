import { endpoint } from '@/lib/http/endpoint';
import { getComovement } from '@/lib/services/series/comovement';

export const GET = endpoint('GET /api/v1/workbench/comovement', ({ query }) => getComovement(query));
