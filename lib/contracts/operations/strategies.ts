import { z } from 'zod';
import { byNumericId } from '../fields';
import { archiveView, newStrategySchema, strategyChangeSchema, strategySchema, settingChangesSchema } from '../strategies';
import type { Operation } from './operation';

export const strategyOperations = {
  'GET /api/v1/strategies': {
    summary: 'List the strategies',
    query: z.object({ archived: archiveView }),
    response: z.object({ strategies: z.array(strategySchema) }),
  },
  'POST /api/v1/strategies': {
    summary: 'Create a strategy',
    body: newStrategySchema,
    status: 201,
    response: strategySchema,
  },
  'PATCH /api/v1/strategies/{id}': {
    summary: "Change a strategy's settings",
    params: byNumericId,
    body: strategyChangeSchema,
    response: strategySchema,
  },
  'GET /api/v1/strategies/{id}/changes': {
    summary: "List changes to a strategy's settings",
    params: byNumericId,
    response: settingChangesSchema,
  },
} as const satisfies Record<string, Operation>;
