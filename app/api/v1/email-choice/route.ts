import { endpoint } from '@/lib/http/endpoint';
import { chooseEmails, readEmailChoice } from '@/lib/services/delivery/own-choice';

export const GET = endpoint('GET /api/v1/email-choice', ({ actor }) => readEmailChoice(actor));

export const PUT = endpoint('PUT /api/v1/email-choice', ({ actor, body }) => chooseEmails(actor, body));
