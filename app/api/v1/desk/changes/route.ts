import { endpoint } from '@/lib/http/endpoint';
import { listSettingChanges } from '@/lib/services/desk/setting-changes';

export const GET = endpoint('GET /api/v1/desk/changes', async () => ({ changes: await listSettingChanges(null) }));
