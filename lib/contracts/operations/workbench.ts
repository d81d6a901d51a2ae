import { z } from 'zod';
import { byNumericId } from '../fields';
import {
  comovementQuerySchema,
  comovementSchema,
  priceFileOptionsSchema,
  priceSeriesSchema,
  tickerSchema,
} from '../series';
import { calculationSchema, calculatorQuerySchema, screeningQuerySchema, screeningSchema } from '../workbench';
import type { Operation } from './operation';

export const workbenchOperations = {
  'GET /api/v1/workbench/screening': {
    summary: 'Find the chance that an idea which passes its checks is real',
    query: screeningQuerySchema,
    response: screeningSchema,
  },
  'GET /api/v1/workbench/calculator': {
    summary: 'Update any prior with a record',
    query: calculatorQuerySchema,
    response: calculationSchema,
  },
  'GET /api/v1/workbench/comovement': {
    summary: 'Count how two daily series move together',
    query: comovementQuerySchema,
    response: comovementSchema,
  },
  'GET /api/v1/series': {
    summary: 'List the saved price series',
    response: z.object({ series: z.array(priceSeriesSchema) }),
  },
  'POST /api/v1/series/files': {
    summary: 'Save a price file as a series',
    query: priceFileOptionsSchema,
    takesFile: true,
    status: 201,
    response: priceSeriesSchema,
  },
  'POST /api/v1/series/tickers': {
    summary: "Save a ticker's prices from Yahoo Finance as a series",
    body: tickerSchema,
    status: 201,
    response: priceSeriesSchema,
  },
  'POST /api/v1/series/{id}/benchmark': {
    summary: "Make a series the desk's benchmark",
    params: byNumericId,
    response: priceSeriesSchema,
  },
  'DELETE /api/v1/series/{id}': { summary: 'Remove a price series', params: byNumericId, response: priceSeriesSchema },
} as const satisfies Record<string, Operation>;
