import { endpoint } from '@/lib/http/endpoint';
import { calculate } from '@/lib/services/workbench/calculator';

export const GET = endpoint('GET /api/v1/workbench/calculator', ({ query }) => calculate(query));
