import { endpoint } from '@/lib/http/endpoint';
import { findTrades } from '@/lib/services/trades/find-trades';
import { logTrade } from '@/lib/services/trades/log-trade';

export const GET = endpoint('GET /api/v1/trades', ({ query, request }) => findTrades(query, request.signal));

export const POST = endpoint('POST /api/v1/trades', ({ actor, body }) => logTrade(actor, body));
