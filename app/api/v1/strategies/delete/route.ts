import { endpoint } from '@/lib/http/endpoint';
import { deleteStrategies } from '@/lib/services/strategies/delete-strategies';

export const POST = endpoint('POST /api/v1/strategies/delete', ({ actor, body }) => deleteStrategies(actor, body));
