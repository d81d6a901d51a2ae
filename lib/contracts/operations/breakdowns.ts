import { z } from 'zod';
import { breakdownQuerySchema, breakdownSchema } from '../breakdowns';
import { byNumericId, done, numericId, reason } from '../fields';
import { markerSchema, newMarkerSchema } from '../markers';
import type { Operation } from './operation';

export const breakdownOperations = {
  'GET /api/v1/strategies/{id}/breakdown': {
    summary: 'Slice a record, and say which slices differ by more than luck would explain',
    params: byNumericId,
    query: breakdownQuerySchema,
    response: breakdownSchema,
  },
  'GET /api/v1/strategies/{id}/markers': {
    summary: "List the days on which a strategy's rules changed, oldest first",
    params: byNumericId,
    response: z.object({ markers: z.array(markerSchema) }),
  },
  'POST /api/v1/strategies/{id}/markers': {
    summary: "Mark the day on which a strategy's rules changed",
    params: byNumericId,
    body: newMarkerSchema,
    status: 201,
    response: markerSchema,
  },
  'DELETE /api/v1/strategies/{id}/markers/{markerId}': {
    summary: 'Remove a marker',
    params: byNumericId.extend({ markerId: numericId }),
    query: z.strictObject({ reason: reason.optional() }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
