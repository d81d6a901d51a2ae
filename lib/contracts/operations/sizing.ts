import { sizingSchema } from '../sizing';
import type { Operation } from './operation';

export const sizingOperations = {
  'GET /api/v1/sizing': {
    summary: 'Suggest a daily risk for each active strategy',
    response: sizingSchema,
  },
} as const satisfies Record<string, Operation>;
