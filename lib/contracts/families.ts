import { z } from 'zod';
import { MOST_TRIED } from '../domain/ledger/family';
import { MAX_NAME_LENGTH } from '../domain/ledger/strategy';
import { count, decimal, inOrder, newName, period, probability, reason } from './fields';
import { standingSchema } from './standings';
import { strategyIds, worstDay } from './strategies';

export const familyName = newName(MAX_NAME_LENGTH);

const TRIED_RANGE = 'must be a whole number from 1 to a billion';

export const familyChangeSchema = z
  .strictObject({
    name: familyName,
    tried: z
      .int(TRIED_RANGE)
      .min(1, TRIED_RANGE)
      .max(MOST_TRIED, TRIED_RANGE)
      .describe('How many variants were tried in all. Only a head may lower it'),
    worstDay: worstDay.describe('For variants that have none of their own. Only a head may set it'),
    reason,
  })
  .partial();
export type FamilyChange = z.output<typeof familyChangeSchema>;

export const groupingSchema = familyChangeSchema.extend({ name: familyName, ids: strategyIds });
export type Grouping = z.output<typeof groupingSchema>;

export const takingOutSchema = z.strictObject({ ids: strategyIds, reason });
export type TakingOut = z.output<typeof takingOutSchema>;

export const familyQuerySchema = z.strictObject(period).check(inOrder);
export type FamilyQuery = z.output<typeof familyQuerySchema>;

export const familySchema = z.object({
  id: count,
  name: z.string(),
  currency: z.string(),
  variants: count.describe('Archived ones included'),
  departed: count.describe('Variants that were deleted, merged, undone or taken out'),
  tried: count.describe('The two together, or the larger number that was declared'),
  worstDay: decimal.nullable(),
});
export type FamilyView = z.infer<typeof familySchema>;

const handChangesSchema = z.object({
  voided: count,
  moved: count.describe('In or out'),
  corrected: count,
  wins: z.int().describe('How many more it has as a result. Negative for fewer'),
  losses: z.int(),
});

const variantSchema = standingSchema
  .pick({ id: true, name: true, archived: true, trades: true, unpriced: true, wins: true, losses: true })
  .extend(standingSchema.pick({ scratches: true, netPnl: true, verdict: true, basis: true }).shape)
  .extend({
    evidenceAlone: z.number().nullable().describe('As if nothing else had been tried. Null while too early'),
    evidenceFor: z.number().nullable().describe('Adjusted: divided by the number tried'),
    warnings: standingSchema.shape.flags,
    byHand: handChangesSchema.nullable().describe('Changes to its backtest trades, whatever the dates. Null with none'),
  });
export type Variant = z.infer<typeof variantSchema>;

export const familyStandingSchema = familySchema.extend({
  ...standingSchema.pick({ verdict: true, basis: true, why: true }).shape,
  ownerId: z.string().nullable().describe('Whoever owns every variant'),
  evidenceFor: z.number().nullable().describe('That any variant is real. Null while too early'),
  luck: z
    .object({
      typical: decimal.describe("The net P&L that luck's best passes half of the time"),
      rare: decimal.describe('What it passes one time in twenty'),
      chance: probability.describe('That it does as well as the best variant'),
    })
    .nullable()
    .describe('For as many independent tries with no edge. Null unless the best variant is judged on its P&L'),
  strategies: z.array(variantSchema).describe('Their backtests, the best first'),
});
export type FamilyStanding = z.infer<typeof familyStandingSchema>;
