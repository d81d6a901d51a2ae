import { endpoint } from '@/lib/http/endpoint';
import { getSizing } from '@/lib/services/sizing/sizing';

export const GET = endpoint('GET /api/v1/sizing', () => getSizing());
