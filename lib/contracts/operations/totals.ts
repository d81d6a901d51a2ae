import { z } from 'zod';
import { byTextId, count } from '../fields';
import {
  byCurrency,
  currenciesSchema,
  newRateSchema,
  ratePageQuerySchema,
  ratePageSchema,
  rateRemovalSchema,
  rateSchema,
  seriesRatesSchema,
  takenRatesSchema,
} from '../rates';
import {
  dailyPnlExportSchema,
  dailyTotalsSchema,
  daysQuerySchema,
  summaryQuerySchema,
  summarySchema,
  traderSummarySchema,
} from '../totals';
import { csv, type Operation } from './operation';

export const totalOperations = {
  'GET /api/v1/summary': {
    summary: 'Add up what the desk and each trader made',
    query: summaryQuerySchema,
    response: summarySchema,
  },
  'GET /api/v1/summary/days': {
    summary: "Follow the desk's or a trader's P&L and drawdown day by day",
    query: daysQuerySchema,
    response: dailyTotalsSchema,
  },
  'GET /api/v1/traders/{id}': {
    summary: 'Add up what one trader made, strategy by strategy. The id `none` stands for no owner',
    params: byTextId,
    query: summaryQuerySchema,
    response: traderSummarySchema,
  },
  'GET /api/v1/exports/daily-pnl.csv': {
    summary: "Export every strategy's daily P&L",
    query: dailyPnlExportSchema,
    ...csv,
  },
  'GET /api/v1/rates': { summary: 'List the currencies, each with its latest rate', response: currenciesSchema },
  'POST /api/v1/rates': {
    summary: "Set a currency's rate from a day on",
    body: newRateSchema,
    status: 201,
    response: rateSchema,
  },
  'POST /api/v1/rates/from-series': {
    summary: "Take a currency's rates from a saved price series",
    body: seriesRatesSchema,
    status: 201,
    response: takenRatesSchema,
  },
  'GET /api/v1/rates/{currency}': {
    summary: "List a currency's rates",
    params: byCurrency,
    query: ratePageQuerySchema,
    response: ratePageSchema,
  },
  'DELETE /api/v1/rates/{currency}': {
    summary: "Remove a currency's rates, or those in a date range",
    params: byCurrency,
    query: rateRemovalSchema,
    response: z.object({ removed: count }),
  },
} as const satisfies Record<string, Operation>;
