import { z } from 'zod';
import { ADVICE } from '../domain/sizing/advice';
import { HOLDS } from '../domain/sizing/holds';
import { count } from './fields';
import { strategySchema } from './strategies';

const named = strategySchema.pick({ id: true, name: true });

const sizingRowSchema = strategySchema.pick({ id: true, name: true, ownerId: true, owner: true }).extend({
  size: z.number().describe("A multiple of its average size over the days behind dailyRisk, not of today's"),
  dailyRisk: z.number().describe("The root mean square of its recent days, in the desk's currency"),
  targetRisk: z.number().describe('size times dailyRisk'),
  advice: z.enum(ADVICE),
  reason: z.string(),
  cautions: z
    .array(z.string())
    .describe('What the advice and the daily risk would otherwise hide, a sentence or two each'),
  holds: z.array(z.enum(HOLDS)).describe('What narrows the range of its size, the strictest first'),
  sharpe: z
    .object({ shrunk: z.number(), raw: z.number(), low: z.number(), high: z.number() })
    .nullable()
    .describe('Yearly. The 95% interval is of the raw ratio. Null with no gain or loss in the days used'),
  riskShare: z.number().describe("Its share of the desk's variance. A hedge's is below zero"),
  targetRiskShare: z.number().describe('The same at the suggested sizes'),
  correlation: z.number().describe('Shrunk, with the rest of the desk'),
});
export type SizingRow = z.infer<typeof sizingRowSchema>;

export const sizingSchema = z.object({
  currency: z.string(),
  days: count.describe('The desk days used: those on which an active strategy had a gain or a loss'),
  daysAYear: z.number().describe('A yearly Sharpe ratio is a daily one times the root of this'),
  averageSharpe: z.number().describe('The mean of the shrunk yearly ratios'),
  step: z.number().describe('The part of each change that a replay of recent days allowed. 1 if none was held back'),
  strategies: z.array(sizingRowSchema).describe('Active strategies, the largest change in money first'),
  pairs: z
    .array(z.object({ first: named, second: named, correlation: z.number() }))
    .describe('Strategies that move together or against each other, the closest first'),
  leftOut: z
    .array(strategySchema.pick({ id: true, name: true, ownerId: true, currency: true }))
    .describe('Active strategies whose currency has no rate'),
});
export type Sizing = z.infer<typeof sizingSchema>;
