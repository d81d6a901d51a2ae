import { endpoint } from '@/lib/http/endpoint';
import { amendSeveral } from '@/lib/services/trades/amend-several';

export const POST = endpoint('POST /api/v1/trades/void', ({ actor, body }) => amendSeveral(actor, 'void', body));
