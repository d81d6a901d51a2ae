import { z } from 'zod';
import { count, decimal } from './fields';
import { moneySchema } from './kept-desk';
import { strategySchema } from './strategies';

export const namedStrategySchema = strategySchema
  .pick({ id: true, name: true, currency: true })
  .extend({ removed: z.boolean().describe('Since deleted, merged into another, or undone with its import') });
export type NamedStrategy = z.infer<typeof namedStrategySchema>;

const contributionSchema = z.object({
  strategy: namedStrategySchema,
  netPnl: decimal.describe("In the strategy's currency"),
});
export type Contribution = z.infer<typeof contributionSchema>;

export const reviewMoneySchema = z.object({
  traded: moneySchema
    .extend({
      trades: count,
      unpriced: count.describe('Trades with no amount'),
      winners: z.array(contributionSchema).describe('The five largest, and then those of each currency with no rate'),
      losers: z.array(contributionSchema),
    })
    .describe('Live trades that closed since the review'),
  restated: moneySchema
    .extend({ strategies: z.array(contributionSchema).describe('The largest first') })
    .describe("How the P&L up to the review has changed since. It is converted at the rates of the review's day"),
  revalued: z
    .object({ currency: z.string(), netPnl: decimal })
    .nullable()
    .describe('What changes of rate have since done to the converted P&L up to the review. Null if nothing'),
});
export type ReviewMoney = z.infer<typeof reviewMoneySchema>;
