import { z } from 'zod';
import { STATUSES } from '../domain/ledger/strategy';
import { VERDICTS } from '../domain/wording/verdict-words';
import { csvQuerySchema } from './exports';
import { count, currency, decimal, inOrder, line } from './fields';
import { recordFields } from './standings';

export const creditedTo = line(100)
  .optional()
  .describe('Only the days credited to this person, or with `none` to nobody');

export const summaryQuerySchema = z.strictObject(recordFields).check(inOrder);
export type SummaryQuery = z.output<typeof summaryQuerySchema>;

export const daysQuerySchema = z
  .strictObject({
    ...recordFields,
    ownerId: creditedTo,
    currency: currency.optional().describe('Only the strategies in this currency, with nothing converted'),
  })
  .check(inOrder);
export type DaysQuery = z.output<typeof daysQuerySchema>;

export const dailyPnlExportSchema = csvQuerySchema.extend({ ...recordFields, ownerId: creditedTo }).check(inOrder);
export type DailyPnlExport = z.output<typeof dailyPnlExportSchema>;

const unpriced = count.describe('Trades with no amount, which are in no total');
const leftOut = z.array(z.string()).describe('Currencies with no rate');

export const totalSchema = z.object({
  netPnl: z.record(z.string(), decimal).describe('Exact, in each currency that has an amount'),
  converted: z
    .object({ currency: z.string(), netPnl: decimal, leftOut })
    .describe("Indicative: each day's P&L at that day's rate into the desk's currency"),
  trades: count,
  unpriced,
});
export type Total = z.infer<typeof totalSchema>;

const judgementSchema = z.object({
  verdict: z.enum(VERDICTS).nullable().describe('On the summed days. Null while a currency has no rate'),
  why: z.string(),
  observations: count.describe('Days with a gain or a loss'),
  evidenceFor: z.number().nullable(),
  evidenceAgainst: z.number().nullable(),
  worstDay: z.number().nullable().describe('The root of the summed squares of the declared worst days, converted'),
});
export type SummedJudgement = z.infer<typeof judgementSchema>;

const resultsSchema = totalSchema.extend({
  ...judgementSchema.shape,
  maxDrawdown: decimal.describe('Of the converted P&L, from the end of one day to the end of a later one'),
  toDate: z
    .object({ day: totalSchema, week: totalSchema, month: totalSchema, year: totalSchema })
    .describe('Up to today, whatever the date range. A week starts on Monday'),
});
/** What the desk, or one trader, made over some period. */
export type Results = z.infer<typeof resultsSchema>;

const traderSchema = resultsSchema.extend({
  ownerId: z.string().nullable().describe('Null for the days on which a strategy had no owner'),
  name: z.string(),
  disabled: z.boolean(),
});
export type TraderResults = z.infer<typeof traderSchema>;

const today = z.string().describe("In the desk's time zone");

export const summarySchema = resultsSchema.extend({
  today,
  traders: z.array(traderSchema).describe('Everyone credited with a trade at this stage, the largest total first'),
});
export type DeskSummary = z.infer<typeof summarySchema>;

export const traderSummarySchema = traderSchema.extend({
  today,
  strategies: z
    .array(
      z.object({
        id: count,
        name: z.string(),
        status: z.enum(STATUSES),
        archived: z.boolean(),
        currency: z.string(),
        worstDay: decimal.nullable(),
        handedOn: z.string().nullable().describe('Their last day with it. Null if it is theirs now'),
        netPnl: decimal.describe('Over the days credited to them'),
        trades: count,
        unpriced,
      }),
    )
    .describe('Those that are theirs now, and those with a trade credited to them in the date range'),
});
export type TraderSummary = z.infer<typeof traderSummarySchema>;

export const dailyTotalsSchema = z.object({
  currency: z.string(),
  leftOut,
  days: z
    .array(
      z.object({
        date: z.string(),
        netPnl: decimal,
        total: decimal.describe('Since the start of the date range'),
        drawdown: decimal.describe('How far the total is below its highest so far'),
        trades: count,
        unpriced,
      }),
    )
    .describe('Those with a trade in a currency that is not left out, oldest first'),
});
export type DailyTotals = z.infer<typeof dailyTotalsSchema>;
