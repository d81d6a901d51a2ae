import { newNoteSchema, recentTagsQuerySchema, recentTagsSchema, taggedSchema, taggingSchema } from '../annotations';
import { byNumericId } from '../fields';
import { tradeHistorySchema } from '../trades';
import type { Operation } from './operation';

export const annotationOperations = {
  'POST /api/v1/trades/tags': {
    summary: 'Add or remove tags on several trades, all or none',
    body: taggingSchema,
    response: taggedSchema,
  },
  'POST /api/v1/trades/{id}/note': {
    summary: "Set or remove a trade's note",
    params: byNumericId,
    body: newNoteSchema,
    response: tradeHistorySchema,
  },
  'GET /api/v1/tags': {
    summary: 'List the tags in recent use',
    query: recentTagsQuerySchema,
    response: recentTagsSchema,
  },
} as const satisfies Record<string, Operation>;
