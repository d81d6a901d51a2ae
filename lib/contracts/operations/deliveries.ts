import { deliveriesSchema, emailChoiceSchema, emailChoiceViewSchema, testSentSchema } from '../deliveries';
import type { Operation } from './operation';

export const deliveryOperations = {
  'GET /api/v1/deliveries': { summary: 'List the last webhook calls and emails', response: deliveriesSchema },
  'POST /api/v1/deliveries/test': {
    summary: 'Send a test to the webhook, and to your email',
    response: testSentSchema,
  },
  'GET /api/v1/email-choice': { summary: 'Read which emails you get', response: emailChoiceViewSchema },
  'PUT /api/v1/email-choice': {
    summary: 'Choose which emails you get',
    body: emailChoiceSchema,
    response: emailChoiceViewSchema,
  },
} as const satisfies Record<string, Operation>;
