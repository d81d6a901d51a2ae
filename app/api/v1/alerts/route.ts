import { endpoint } from '@/lib/http/endpoint';
import { listAlerts } from '@/lib/services/alerts/alerts';

export const GET = endpoint('GET /api/v1/alerts', ({ query }) => listAlerts(query));
