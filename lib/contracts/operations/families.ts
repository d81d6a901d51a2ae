import { z } from 'zod';
import {
  familyChangeSchema,
  familyQuerySchema,
  familySchema,
  familyStandingSchema,
  groupingSchema,
  takingOutSchema,
} from '../families';
import { byNumericId, done, reason } from '../fields';
import type { Operation } from './operation';

export const familyOperations = {
  'GET /api/v1/families': {
    summary: 'List the families',
    response: z.object({ families: z.array(familySchema) }),
  },
  'POST /api/v1/families': {
    summary: 'Put strategies in the family of this name, which is made if there is none',
    body: groupingSchema,
    status: 201,
    response: familySchema,
  },
  'GET /api/v1/families/{id}': {
    summary: "Judge a family's backtests, allowing for how many were tried",
    params: byNumericId,
    query: familyQuerySchema,
    response: familyStandingSchema,
  },
  'PATCH /api/v1/families/{id}': {
    summary: "Change a family's name, number tried or worst day",
    params: byNumericId,
    body: familyChangeSchema,
    response: familySchema,
  },
  'POST /api/v1/families/{id}/take-out': {
    summary: 'Take variants out of a family. They still count as tried',
    params: byNumericId,
    body: takingOutSchema,
    response: familySchema,
  },
  'DELETE /api/v1/families/{id}': {
    summary: 'Dissolve a family, so that each variant stands alone',
    params: byNumericId,
    query: z.strictObject({ reason }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
