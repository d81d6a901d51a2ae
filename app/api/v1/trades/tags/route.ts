import { endpoint } from '@/lib/http/endpoint';
import { tagTrades } from '@/lib/services/annotations/annotate';

export const POST = endpoint('POST /api/v1/trades/tags', ({ actor, body }) => tagTrades(actor, body));
