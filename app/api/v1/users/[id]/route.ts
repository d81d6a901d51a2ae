import { endpoint } from '@/lib/http/endpoint';
import { changePerson } from '@/lib/services/access/people';

export const PATCH = endpoint('PATCH /api/v1/users/{id}', ({ actor, params, body }) =>
  changePerson(actor, params.id, body),
);
