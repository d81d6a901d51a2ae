import { z } from 'zod';
import { RATE_RANGE, readRate } from '../domain/money/rates';
import { authorshipSchema, count, currency, decimal, inOrder, numericId, pageSize, period } from './fields';

const NOT_A_RATE = 'must be a decimal string such as "1.10"';

const rate = z
  .union([z.string(), z.number()], NOT_A_RATE)
  .transform((value, context) => {
    const read = readRate(String(value).trim());
    if (read !== undefined) return read;
    context.addIssue(`${NOT_A_RATE}, ${RATE_RANGE}`);
    return z.NEVER;
  })
  .describe("What one unit is worth in the desk's currency, exact to 18 places");

export const newRateSchema = z.strictObject({
  currency,
  date: z.iso
    .date('must be a date such as 2025-03-31')
    .describe('The first day on which it applies, tomorrow at the latest'),
  rate,
});
export type NewRate = z.output<typeof newRateSchema>;

export const seriesRatesSchema = z.strictObject({
  currency,
  seriesId: numericId,
  inverted: z
    .boolean(
      "must say which way the series is quoted: false if its prices are in the desk's currency, and otherwise true",
    )
    .describe("True where a price is what one unit of the desk's currency costs, as with USD/JPY on a dollar desk"),
});
export type SeriesRates = z.output<typeof seriesRatesSchema>;

export const byCurrency = z.object({ currency });

export const ratePageQuerySchema = z.strictObject({
  limit: pageSize(100, 1000),
  offset: z.coerce
    .number<number>()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(0),
});
export type RatePageQuery = z.output<typeof ratePageQuerySchema>;

export const rateRemovalSchema = z.strictObject(period).check(inOrder);

export const rateSchema = authorshipSchema.omit({ reason: true }).extend({
  currency: z.string(),
  base: z.string().describe("The desk's currency"),
  date: z.string(),
  rate: decimal,
  series: z.string().nullable().describe('The price series that it was taken from. Null if it was typed'),
});
export type RateView = z.infer<typeof rateSchema>;

export const ratePageSchema = z.object({ total: count, rates: z.array(rateSchema).describe('Newest first') });
export type RatePage = z.infer<typeof ratePageSchema>;

export const currenciesSchema = z.object({
  base: z.string().describe("The desk's currency"),
  currencies: z
    .array(
      z.object({
        currency: z.string(),
        strategies: count,
        rates: count,
        latest: z.object({ date: z.string(), rate: decimal }).nullable().describe('The one that applies today'),
      }),
    )
    .describe('Every other currency that has a strategy or a rate'),
});
export type Currencies = z.infer<typeof currenciesSchema>;

export const takenRatesSchema = z.object({
  taken: count,
  keptTyped: count.describe('Days on which a typed rate was kept in place of the price'),
});
export type TakenRates = z.infer<typeof takenRatesSchema>;
