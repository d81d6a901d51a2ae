import { z } from 'zod';
import { byNumericId, count, reason } from '../fields';
import {
  archiveView,
  bulkChangeSchema,
  deletedSchema,
  deletionSchema,
  mergedSchema,
  mergeSchema,
  newStrategySchema,
  strategyChangeSchema,
  strategySchema,
  settingChangesSchema,
} from '../strategies';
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
  'PATCH /api/v1/strategies': {
    summary: 'Set the owner, status or worst day of several strategies, or archive them: all or none',
    body: bulkChangeSchema,
    response: z.object({ changed: count.describe('Those that were not already as asked') }),
  },
  'POST /api/v1/strategies/delete': {
    summary: 'Delete several strategies that have no current trade: all or none',
    body: deletionSchema,
    response: deletedSchema,
  },
  'DELETE /api/v1/strategies/{id}': {
    summary: 'Delete a strategy that has no current trade',
    params: byNumericId,
    query: z.strictObject({ reason: reason.optional() }),
    response: deletedSchema,
  },
  'POST /api/v1/strategies/{id}/merge': {
    summary: 'Move every trade to another strategy, and remove this one',
    params: byNumericId,
    body: mergeSchema,
    response: mergedSchema,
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
