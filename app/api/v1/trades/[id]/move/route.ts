import { endpoint } from '@/lib/http/endpoint';
import { moveTrade } from '@/lib/services/trades/amend-trade';

export const POST = endpoint('POST /api/v1/trades/{id}/move', ({ actor, params, body }) =>
  moveTrade(actor, params.id, body),
);
