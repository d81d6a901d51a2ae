import { z } from 'zod';
import { decisionQuerySchema, decisionSchema } from '../decisions';
import type { Operation } from './operation';

export const decisionOperations = {
  'GET /api/v1/decisions': {
    summary: 'Read the decision log. A decision is a change of status, with a reason',
    query: decisionQuerySchema,
    response: z.object({ decisions: z.array(decisionSchema) }),
  },
} as const satisfies Record<string, Operation>;
