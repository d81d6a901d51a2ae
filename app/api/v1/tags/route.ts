import { endpoint } from '@/lib/http/endpoint';
import { recentTags } from '@/lib/services/annotations/recent-tags';

export const GET = endpoint('GET /api/v1/tags', ({ query }) => recentTags(query.strategyId));
