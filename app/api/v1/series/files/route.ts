import { readFileBody } from '@/lib/http/body';
import { endpoint } from '@/lib/http/endpoint';
import { MAX_PRICE_FILE_BYTES, savePriceFile } from '@/lib/services/series/price-series';

export const POST = endpoint('POST /api/v1/series/files', ({ request, actor, query }) =>
  savePriceFile(actor, readFileBody(request, MAX_PRICE_FILE_BYTES), query, request.signal),
);
