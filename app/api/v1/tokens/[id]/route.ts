import { endpoint } from '@/lib/http/endpoint';
import { revokeToken } from '@/lib/services/access/tokens';

export const DELETE = endpoint('DELETE /api/v1/tokens/{id}', ({ actor, params }) => revokeToken(actor, params.id));
