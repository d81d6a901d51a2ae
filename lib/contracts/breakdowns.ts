import { z } from 'zod';
import { DIMENSIONS, MOST_SLICES, UNTESTED } from '../domain/breakdown/dimensions';
import { count, decimal, inOrder, word } from './fields';
import { recordFields } from './standings';

export const breakdownQuerySchema = z
  .strictObject({ ...recordFields, by: word(DIMENSIONS).default('symbol') })
  .check(inOrder);
export type BreakdownQuery = z.output<typeof breakdownQuerySchema>;

const shrunkSchema = z.object({
  raw: z.number(),
  shrunk: z.number().describe('With 100 imaginary positions that did as the whole record did'),
  low: z.number().describe('With high, the 95% interval of the shrunk figure'),
  high: z.number(),
});

const sumsSchema = z.object({ wins: count, losses: count, scratches: count, netPnl: decimal });

const sliceSchema = sumsSchema.extend({
  value: z.string().nullable().describe('Null for the positions that have none, and for the row of smaller slices'),
  hitRate: shrunkSchema.nullable().describe('Null with no win or loss'),
  expectancy: shrunkSchema.nullable().describe('Net P&L a position, as an estimate. Null with no amount'),
  z: z.number().nullable().describe('Standard errors above the rest of the record. Null if untested'),
  standsOut: z.boolean(),
  untested: z.enum(UNTESTED).nullable().describe('Why it was not tested'),
});
export type SliceView = z.infer<typeof sliceSchema>;

export const breakdownSchema = z.object({
  by: z.enum(DIMENSIONS),
  summary: z.string().describe('What was found, and any way in which it may mislead'),
  basis: z.enum(['pnl', 'outcomes']).describe('What the test scores a position by'),
  whole: sumsSchema.extend({ hitRate: z.number().nullable(), expectancy: z.number().nullable() }),
  withoutOpenTime: count.describe('Positions whose weekday and hour are those of their first close'),
  tested: count.describe('Slices tested, in all dimensions'),
  bar: z.number().nullable().describe('The size of z past which a slice stands out'),
  dimensions: z.record(z.enum(DIMENSIONS), z.object({ values: count, tested: count, standingOut: count })),
  slices: z.array(sliceSchema).describe(`At most ${MOST_SLICES} with a value. Any more are added up in one row`),
});
export type Breakdown = z.infer<typeof breakdownSchema>;
