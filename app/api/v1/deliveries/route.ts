import { endpoint } from '@/lib/http/endpoint';
import { listDeliveries } from '@/lib/services/delivery/list-deliveries';

export const GET = endpoint('GET /api/v1/deliveries', ({ actor }) => listDeliveries(actor));
