import { z } from 'zod';
import { acknowledgeAllSchema, alertListSchema, alertQuerySchema, alertSchema } from '../alerts';
import { byNumericId, count } from '../fields';
import type { Operation } from './operation';

export const alertOperations = {
  'GET /api/v1/alerts': {
    summary: 'List alerts, newest first',
    query: alertQuerySchema,
    response: alertListSchema,
  },
  'POST /api/v1/alerts/{id}/acknowledge': {
    summary: 'Acknowledge an alert for the whole desk. The first acknowledgement stands',
    params: byNumericId,
    response: alertSchema,
  },
  'POST /api/v1/alerts/acknowledge': {
    summary: 'Acknowledge every open alert or, for a trader, those of their own strategies',
    body: acknowledgeAllSchema,
    response: z.object({ acknowledged: count }),
  },
} as const satisfies Record<string, Operation>;
