import { z } from 'zod';
import { csvQuerySchema } from '../exports';
import { byNumericId } from '../fields';
import {
  frozenReviewSchema,
  newReviewSchema,
  reviewChangesQuerySchema,
  reviewChangesSchema,
  reviewHeadingSchema,
} from '../reviews';
import { csv, type Operation } from './operation';

export const reviewOperations = {
  'GET /api/v1/review': {
    summary: 'List what has changed since your last review',
    query: reviewChangesQuerySchema,
    response: reviewChangesSchema,
  },
  'GET /api/v1/reviews': {
    summary: 'List frozen reviews',
    response: z.object({ reviews: z.array(reviewHeadingSchema) }),
  },
  'POST /api/v1/reviews': {
    summary: 'Freeze a review',
    body: newReviewSchema,
    status: 201,
    response: reviewHeadingSchema,
  },
  'GET /api/v1/reviews/{id}': {
    summary: 'Read a frozen review, with its figures restated',
    params: byNumericId,
    response: frozenReviewSchema,
  },
  'GET /api/v1/reviews/{id}/figures.csv': {
    summary: 'Export a frozen review',
    params: byNumericId,
    query: csvQuerySchema,
    ...csv,
  },
} as const satisfies Record<string, Operation>;
