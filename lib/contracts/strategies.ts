import { z } from 'zod';
import { MAX_NAME_LENGTH, STATUSES } from '../domain/strategy';
import { STAGES } from '../domain/trade';
import {
  amount,
  authorshipSchema,
  count,
  currency,
  decimal,
  isoTime,
  line,
  probability,
  reason,
  stage,
  word,
} from './fields';

export const strategyName = line(MAX_NAME_LENGTH);

const BREAK_EVEN_RANGE = 'must be a hit rate from 0.01 to 0.99';

const settings = {
  name: strategyName,
  currency,
  ownerId: line(100).nullable(),
  breakEven: z.number(BREAK_EVEN_RANGE).min(0.01, BREAK_EVEN_RANGE).max(0.99, BREAK_EVEN_RANGE),
  scratchBand: amount.refine((band) => band >= 0n, 'cannot be negative'),
  worstDay: amount.refine((loss) => loss > 0n, 'must be a positive amount: the size of the loss').nullable(),
};

export const newStrategySchema = z.strictObject(settings).partial().required({ name: true });
export type NewStrategy = z.output<typeof newStrategySchema>;

export const strategyChangeSchema = z.strictObject({ ...settings, status: word(STATUSES), reason }).partial();
export type StrategyChange = z.output<typeof strategyChangeSchema>;

export const strategySchema = z.object({
  id: count,
  name: z.string(),
  ownerId: z.string().nullable(),
  owner: z.string().nullable().describe("The owner's name"),
  currency: z.string(),
  breakEven: probability,
  scratchBand: decimal,
  worstDay: decimal.nullable(),
  status: z.enum(STATUSES),
});
export type StrategyView = z.infer<typeof strategySchema>;

export const posteriorSchema = z.object({
  a: z.number(),
  b: z.number(),
  mean: probability.describe('The shrunk hit rate'),
  low: probability,
  high: probability,
  pEdge: probability,
});

export const standingSchema = strategySchema.extend({
  stage: z.enum(STAGES),
  trades: count.describe('Rows in the ledger. Wins, losses and scratches count positions'),
  wins: count,
  losses: count,
  scratches: count,
  unpriced: count.describe('Trades with an outcome but no amount'),
  rawHitRate: probability.nullable(),
  netPnl: decimal,
  lastTradeAt: isoTime.nullable(),
  flat: posteriorSchema,
  sceptical: posteriorSchema,
  tradesByStage: z.record(z.enum(STAGES), count),
});
/** A strategy's record at one stage, and what it says about the hit rate. */
export type Standing = z.infer<typeof standingSchema>;

export const stageQuerySchema = z.strictObject({ stage: stage.default('live') });

export const settingChangeSchema = authorshipSchema.extend({
  setting: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
export type SettingChangeView = z.infer<typeof settingChangeSchema>;

const pathEstimateSchema = posteriorSchema.omit({ a: true, b: true });

export const pathSchema = z.object({
  resolution: z.enum(['trade', 'day']).describe('A long record is sampled at the ends of days'),
  points: z.array(
    z.object({
      decided: count.describe('Wins and losses so far'),
      wins: count,
      date: z.string().describe("The day, in the desk's time zone"),
      flat: pathEstimateSchema,
      sceptical: pathEstimateSchema,
    }),
  ),
  pnl: z.array(z.object({ trades: count, date: z.string(), total: decimal })).describe('Cumulative net P&L'),
});
export type Path = z.infer<typeof pathSchema>;
