import { openApiDocument } from '@/lib/contracts/openapi';
import { endpoint } from '@/lib/http/endpoint';

export const GET = endpoint('GET /api/v1/openapi.json', () => openApiDocument());
