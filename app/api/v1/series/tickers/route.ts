import { endpoint } from '@/lib/http/endpoint';
import { fetchTicker } from '@/lib/services/series/tickers';

export const POST = endpoint('POST /api/v1/series/tickers', ({ actor, body, request }) =>
  fetchTicker(actor, body, request.signal),
);
