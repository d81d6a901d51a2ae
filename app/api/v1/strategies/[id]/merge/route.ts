import { endpoint } from '@/lib/http/endpoint';
import { mergeStrategy } from '@/lib/services/strategies/merge-strategy';

export const POST = endpoint('POST /api/v1/strategies/{id}/merge', ({ actor, params, body }) =>
  mergeStrategy(actor, params.id, body),
);
