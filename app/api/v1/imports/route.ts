import { endpoint } from '@/lib/http/endpoint';
import { importResponse } from '@/lib/http/import-response';
import { listImports } from '@/lib/services/import/import-history';

export const POST = endpoint('POST /api/v1/imports', ({ request, actor, query }) =>
  importResponse(request, actor, query),
);

export const GET = endpoint('GET /api/v1/imports', ({ query }) => listImports(query.before));
