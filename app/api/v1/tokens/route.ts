import { endpoint } from '@/lib/http/endpoint';
import { createToken, listTokens } from '@/lib/services/access/tokens';

export const GET = endpoint('GET /api/v1/tokens', async ({ actor }) => ({ tokens: await listTokens(actor) }));

export const POST = endpoint('POST /api/v1/tokens', ({ actor, body }) =>
  createToken(actor, actor.id, body.name, body.writesTo),
);
