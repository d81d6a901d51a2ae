import { endpoint } from '@/lib/http/endpoint';
import { correctTrade } from '@/lib/services/trades/correct-trade';

export const POST = endpoint('POST /api/v1/trades/{id}/correct', ({ actor, params, body }) =>
  correctTrade(actor, params.id, body),
);
