import { z } from 'zod';
import { SIDES, STAGES } from '../domain/ledger/trade';
import { count, decimal, isoTime } from './fields';

const openPositionSchema = z.object({
  symbol: z.string(),
  account: z.string().nullable(),
  stage: z.enum(STAGES),
  side: z.enum(SIDES),
  quantity: decimal.describe('An exact decimal, negative for a short'),
  averagePrice: decimal.nullable().describe('Null where it was opened before the first fill on record'),
  openedAt: isoTime.describe('When it was last flat or, with no average price, its first fill on record'),
  lastFillAt: isoTime,
  expiry: z.string().nullable().describe("An option's last day"),
});
export type OpenPosition = z.infer<typeof openPositionSchema>;

export const openPositionsSchema = z.object({
  open: z.array(openPositionSchema).describe('At every stage, oldest first. No figure counts them'),
});
export type OpenPositions = z.infer<typeof openPositionsSchema>;

const tradeFillSchema = z.object({
  at: isoTime,
  quantity: decimal.describe('Negative for a sale. Of a fill through zero, only the part that is in this trade'),
  price: decimal,
  fee: decimal.nullable(),
  executionId: z.string().nullable(),
  isShared: z.boolean().describe('It went through zero, so the rest of it is in another trade'),
  isExpiry: z.boolean().describe('No file had it: someone said what the option was worth at expiry'),
});
export type TradeFill = z.infer<typeof tradeFillSchema>;

export const tradeFillsSchema = z.object({
  fills: z.array(tradeFillSchema).describe('The first 1,000, oldest first. None unless it was matched from fills'),
  total: count,
  pointValue: decimal.nullable().describe("Null where the file's own cash amounts were used"),
});
export type TradeFills = z.infer<typeof tradeFillsSchema>;

/** What an import's report has only for a file of fills. */
export const fillReportFields = {
  fills: count.optional().describe('For a file of fills, less any set aside. Other counts are then of round trips'),
  newFills: count.optional().describe('Fills that were not on record, set aside or not'),
  setAside: count.optional().describe('Fills in no trade, because their position was opened or closed in no file'),
  open: z
    .array(openPositionSchema.extend({ strategy: z.string() }))
    .optional()
    .describe("What is open afterwards in the file's contracts"),
  withoutFees: z.array(z.string()).optional().describe('The roots that have no fees, for which `feeRate` may be given'),
};
