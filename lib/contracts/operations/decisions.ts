import { z } from 'zod';
import { decisionQuerySchema, decisionSchema, newSizeDecisionSchema } from '../decisions';
import type { Operation } from './operation';

export const decisionOperations = {
  'GET /api/v1/decisions': {
    summary: 'Read the decision log. A decision changes a status or is about size, and has a reason',
    query: decisionQuerySchema,
    response: z.object({ decisions: z.array(decisionSchema) }),
  },
  'POST /api/v1/decisions': {
    summary: 'Record a decision to size a strategy up or down, or to keep its size',
    body: newSizeDecisionSchema,
    status: 201,
    response: decisionSchema,
  },
} as const satisfies Record<string, Operation>;
