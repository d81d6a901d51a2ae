import { byNumericId } from '../fields';
import { openPositionsSchema, tradeFillsSchema } from '../fills';
import type { Operation } from './operation';

export const fillOperations = {
  'GET /api/v1/strategies/{id}/open': {
    summary: "List the positions that a strategy's imported fills leave open",
    params: byNumericId,
    response: openPositionsSchema,
  },
  'GET /api/v1/trades/{id}/fills': {
    summary: 'List the fills that a trade was matched from',
    params: byNumericId,
    response: tradeFillsSchema,
  },
} as const satisfies Record<string, Operation>;
