import { endpoint } from '@/lib/http/endpoint';
import { voidTrade } from '@/lib/services/trades/amend-trade';

export const POST = endpoint('POST /api/v1/trades/{id}/void', ({ actor, params, body }) =>
  voidTrade(actor, params.id, body),
);
