import { z } from 'zod';
import { count, decimal } from './fields';

// What a frozen review keeps of the whole desk. It is stored as JSON for good, so it borrows no schema from the Desk
// page. A change here needs a new version, and a way to read the older ones.

export const moneySchema = z.object({
  netPnl: z.record(z.string(), decimal).describe('Exact, in each currency'),
  converted: z
    .object({
      currency: z.string(),
      netPnl: decimal,
      leftOut: z.array(z.string()).describe('Currencies with no rate'),
    })
    .describe("Indicative, in the desk's currency"),
});
export type MoneyView = z.infer<typeof moneySchema>;

export const keptTotalsSchema = moneySchema.extend({
  version: z.literal(1),
  traders: z.array(moneySchema.extend({ ownerId: z.string().nullable(), name: z.string() })),
});
export type KeptTotals = z.infer<typeof keptTotalsSchema>;

export const keptSizesSchema = z.object({
  version: z.literal(1),
  currency: z.string().describe('Of dailyRisk and targetRisk'),
  strategies: z.array(
    z.object({
      id: count,
      name: z.string(),
      size: z.number().describe('A multiple of its recent size'),
      dailyRisk: z.number(),
      targetRisk: z.number(),
      riskShare: z.number(),
      reason: z.string(),
    }),
  ),
});
export type KeptSizes = z.infer<typeof keptSizesSchema>;
