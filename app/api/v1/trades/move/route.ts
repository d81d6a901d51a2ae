import { endpoint } from '@/lib/http/endpoint';
import { amendSeveral } from '@/lib/services/trades/amend-several';

export const POST = endpoint('POST /api/v1/trades/move', ({ actor, body }) => amendSeveral(actor, 'move', body));
