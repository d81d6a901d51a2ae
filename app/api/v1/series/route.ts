import { endpoint } from '@/lib/http/endpoint';
import { listSeries } from '@/lib/services/series/price-series';

export const GET = endpoint('GET /api/v1/series', async () => ({ series: await listSeries() }));
