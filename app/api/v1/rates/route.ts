import { endpoint } from '@/lib/http/endpoint';
import { setRate } from '@/lib/services/rates/change-rates';
import { listCurrencies } from '@/lib/services/rates/list-rates';

export const GET = endpoint('GET /api/v1/rates', listCurrencies);

export const POST = endpoint('POST /api/v1/rates', ({ actor, body }) => setRate(actor, body));
