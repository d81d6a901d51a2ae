import { tradeExportSchema } from '../exports';
import { byNumericId } from '../fields';
import {
  amendedSchema,
  bulkMoveSchema,
  bulkVoidSchema,
  tradeFiltersSchema,
  tradeListExportSchema,
  tradeListQuerySchema,
  tradeListSchema,
  tradeTotalsSchema,
} from '../trade-list';
import {
  batchReceiptSchema,
  batchSchema,
  correctionSchema,
  moveSchema,
  newTradeSchema,
  receiptSchema,
  tradeDetailSchema,
  tradeHistorySchema,
  tradePageQuerySchema,
  tradePageSchema,
  voidSchema,
} from '../trades';
import { csv, type Operation } from './operation';

export const tradeOperations = {
  'GET /api/v1/strategies/{id}/trades': {
    summary: "Page through a strategy's trades",
    params: byNumericId,
    query: tradePageQuerySchema,
    response: tradePageSchema,
  },
  'GET /api/v1/trades': {
    summary: "Search and page through the desk's current trades, newest first",
    query: tradeListQuerySchema,
    response: tradeListSchema,
  },
  'GET /api/v1/trades/totals': {
    summary: 'Total the trades that match',
    query: tradeFiltersSchema,
    response: tradeTotalsSchema,
  },
  'POST /api/v1/trades/move': {
    summary: 'Move several trades as one change',
    body: bulkMoveSchema,
    response: amendedSchema,
  },
  'POST /api/v1/trades/void': {
    summary: 'Void several trades as one change',
    body: bulkVoidSchema,
    response: amendedSchema,
  },
  'POST /api/v1/trades': {
    summary: 'Log a trade',
    body: newTradeSchema,
    status: 201,
    response: receiptSchema,
  },
  'POST /api/v1/trades/batch': {
    summary: 'Log up to 5,000 trades, all or none',
    body: batchSchema,
    longBody: true,
    status: 201,
    response: batchReceiptSchema,
  },
  'GET /api/v1/trades/{id}': {
    summary: 'Read a trade and its history',
    params: byNumericId,
    response: tradeDetailSchema,
  },
  'POST /api/v1/trades/{id}/correct': {
    summary: 'Correct a trade',
    params: byNumericId,
    body: correctionSchema,
    response: tradeHistorySchema,
  },
  'POST /api/v1/trades/{id}/move': {
    summary: 'Move a trade, or its whole position, to another strategy or stage',
    params: byNumericId,
    body: moveSchema,
    response: tradeHistorySchema,
  },
  'POST /api/v1/trades/{id}/void': {
    summary: 'Void a trade',
    params: byNumericId,
    body: voidSchema,
    response: tradeHistorySchema,
  },
  'GET /api/v1/exports/trades.csv': {
    summary: 'Export current trades of every stage',
    query: tradeExportSchema,
    ...csv,
  },
  'GET /api/v1/exports/matching-trades.csv': {
    summary: 'Export the trades that match, newest first',
    query: tradeListExportSchema,
    ...csv,
  },
} as const satisfies Record<string, Operation>;
