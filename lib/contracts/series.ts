import { z } from 'zod';
import { SERIES_REFERENCE } from '../domain/series/series-reference';
import { count, flag, inOrder, isoTime, newName, probability } from './fields';
import { styleFields } from './imports';
import { recordFields } from './standings';

export const priceFileOptionsSchema = z.strictObject({
  name: newName(100).describe('A series with this name is replaced'),
  ...styleFields,
});
export type PriceFileOptions = z.output<typeof priceFileOptionsSchema>;

export const tickerSchema = z.strictObject({
  symbol: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^\^?[A-Z0-9][A-Z0-9.=&-]{0,19}$/, 'must be a ticker symbol such as SPY, ^GSPC or EURUSD=X'),
  refresh: flag.describe('Ask Yahoo Finance even if it was asked in the last 12 hours'),
});
export type Ticker = z.output<typeof tickerSchema>;

export const priceSeriesSchema = z.object({
  id: count,
  name: z.string(),
  source: z.enum(['file', 'yahoo']),
  column: z.string().describe('The price that was used'),
  days: count,
  missing: count.describe('Dates dropped for having no price'),
  firstDate: z.string(),
  lastDate: z.string(),
  ownerId: z.string().nullable(),
  savedAt: isoTime,
  isBenchmark: z.boolean(),
});
export type PriceSeries = z.infer<typeof priceSeriesSchema>;

const reference = z.string().regex(SERIES_REFERENCE, 'must be series:ID or strategy:ID');

export const pairingFields = {
  from: recordFields.from,
  to: recordFields.to,
  lag: z.coerce
    .number<number>()
    .pipe(z.literal([0, 1], 'must be 0 or 1'))
    .default(0)
    .describe("1 pairs B's move with A's on the next day"),
};

export const comovementQuerySchema = z
  .strictObject({ a: reference, b: reference, ...recordFields, ...pairingFields })
  .check(inOrder);
export type ComovementQuery = z.output<typeof comovementQuerySchema>;

const share = z.object({ count, of: count, p: probability, low: probability, high: probability }).nullable();
const side = z.object({ name: z.string(), column: z.string().nullable().describe("Null for a strategy's daily P&L") });
const cells = (cell: z.ZodNumber): Record<'upUp' | 'upDown' | 'downUp' | 'downDown', z.ZodNumber> => ({
  upUp: cell,
  upDown: cell,
  downUp: cell,
  downDown: cell,
});

export const comovementSchema = z.object({
  a: side,
  b: side,
  lag: count,
  firstDate: z.string(),
  lastDate: z.string(),
  commonDates: count,
  flatDays: count.describe('Left out, since one series or both did not move'),
  unpairedDays: count.describe("Days of either series, or against prices the strategy's, with no move to pair"),
  ...cells(count),
  pAUp: probability.nullable(),
  pAUpGivenBUp: probability.nullable(),
  byBayes: probability.nullable().describe("The same, from the tree by Bayes' rule"),
  joints: z.object(cells(probability)),
  shares: z
    .record(
      z.enum([
        'aUp',
        'aDown',
        'bUp',
        'bUpGivenAUp',
        'bDownGivenAUp',
        'bUpGivenADown',
        'bDownGivenADown',
        'aUpGivenBUp',
        'aUpGivenBDown',
      ]),
      share,
    )
    .describe('Counted directly, each with a 95% interval. Null where there is no data'),
});
export type Comovement = z.infer<typeof comovementSchema>;
