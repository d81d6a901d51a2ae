import { endpoint } from '@/lib/http/endpoint';
import { takeSeriesRates } from '@/lib/services/rates/change-rates';

export const POST = endpoint('POST /api/v1/rates/from-series', ({ actor, body }) => takeSeriesRates(actor, body));
