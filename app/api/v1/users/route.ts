import { endpoint } from '@/lib/http/endpoint';
import { addPerson, listPeople } from '@/lib/services/access/people';

export const GET = endpoint('GET /api/v1/users', async ({ actor }) => ({ users: await listPeople(actor) }));

export const POST = endpoint('POST /api/v1/users', ({ actor, body }) => addPerson(actor, body));
