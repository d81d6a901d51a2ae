import { endpoint } from '@/lib/http/endpoint';
import { getDesk } from '@/lib/services/desk/desk';

export const GET = endpoint('GET /api/health', async () => {
  await getDesk();
  return { ok: true as const };
});
