import { z } from 'zod';
import { deskChangeSchema, deskSchema } from '../desk';
import { done } from '../fields';
import { settingChangesSchema } from '../strategies';
import type { Operation } from './operation';

export const deskOperations = {
  'GET /api/health': { summary: 'Check that the database answers', open: true, response: done },
  'GET /api/v1/openapi.json': { summary: 'This document', response: z.looseObject({}) },
  'GET /api/v1/live': {
    summary: "Follow the desk's version number as server-sent events",
    produces: 'text/event-stream',
    response: z.string(),
  },
  'GET /api/v1/desk': { summary: "Read the desk's settings", response: deskSchema },
  'PATCH /api/v1/desk': { summary: "Change the desk's settings", body: deskChangeSchema, response: deskSchema },
  'GET /api/v1/desk/changes': { summary: "List changes to the desk's settings", response: settingChangesSchema },
} as const satisfies Record<string, Operation>;
