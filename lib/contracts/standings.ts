import { z } from 'zod';
import { FLAGS } from '../domain/flag-words';
import { RANKING_PRIORS } from '../domain/strategy';
import { STAGES } from '../domain/trade';
import { BASES, VERDICTS } from '../domain/verdict-words';
import { count, decimal, inOrder, isoTime, period, probability, stage, word } from './fields';
import { strategySchema } from './strategies';

export const recordFields = { stage: stage.default('live'), ...period };
export const standingFields = { ...recordFields, prior: word(RANKING_PRIORS).default('sceptical') };

export const recordQuerySchema = z.strictObject(recordFields).check(inOrder);
export type RecordQuery = z.output<typeof recordQuerySchema>;

export const standingQuerySchema = z.strictObject(standingFields).check(inOrder);
export type StandingQuery = z.output<typeof standingQuerySchema>;

export const periodQuerySchema = z.strictObject(period).check(inOrder);

const posteriorSchema = z.object({
  a: z.number(),
  b: z.number(),
  mean: probability.describe('The shrunk hit rate'),
  low: probability,
  high: probability,
  pEdge: probability,
});

const outlookSchema = z.object({
  trades: count,
  weeks: z.number().nullable().describe('At the current pace. Null where the record has stopped'),
  towards: z.enum(['edge', 'losing']),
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
  flat: posteriorSchema,
  sceptical: posteriorSchema,
  desk: posteriorSchema.nullable().describe('Only with prior=desk, and only for a break-even of 0.5'),

  verdict: z.enum(VERDICTS),
  why: z.string().describe('The reason for the verdict, and what would change it'),
  basis: z.enum(BASES).describe('What the verdict rests on'),
  observations: count.describe('Days with a gain or a loss or, on hit rate alone, decided trades'),
  evidenceFor: z.number().nullable().describe('Null while too early'),
  evidenceAgainst: z.number().nullable(),
  pReal: probability.nullable().describe("From evidenceFor and the desk's base rate"),
  pProfitable: probability.nullable().describe('Under the sceptical prior. Null before 30 days'),
  outlook: outlookSchema
    .nullable()
    .describe('Until a verdict, if the shrunk rate holds. Null if it has one or none is in sight'),
  flags: z.array(z.enum(FLAGS)),

  expectancy: decimal.nullable().describe('Net P&L a position'),
  averageWin: decimal.nullable(),
  averageLoss: decimal.nullable().describe('A size, so positive'),
  profitFactor: z.number().nullable(),
  impliedBreakEven: probability.nullable().describe('The hit rate at which average wins and losses cancel'),
  maxDrawdown: decimal.describe('From a peak of the running P&L to a later low, at the ends of days'),
  largestLosingDay: decimal,

  lastTradeAt: isoTime.nullable().describe('Of the whole record, whatever the date range'),
  tradesByStage: z.record(z.enum(STAGES), count).describe('Whatever the date range'),
});
/** A strategy's record at one stage over some period, and what it says. */
export type Standing = z.infer<typeof standingSchema>;

export const stagesSchema = z.record(z.enum(STAGES), standingSchema);

export const deskBeliefSchema = z.object({
  belief: z
    .object({ prior: posteriorSchema.pick({ a: true, b: true }), posterior: posteriorSchema })
    .nullable()
    .describe('Null until there is a desk prior, and for a break-even other than 0.5'),
});
export type DeskBelief = z.infer<typeof deskBeliefSchema>;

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
