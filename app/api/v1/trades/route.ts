import { endpoint } from '@/lib/http/endpoint';
import { logTrade } from '@/lib/services/trades/log-trade';

export const POST = endpoint('POST /api/v1/trades', ({ actor, body }) => logTrade(actor, body));
