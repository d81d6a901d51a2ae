import { z } from 'zod';
import { FLAGS } from '../domain/wording/flag-words';
import { BREAK_EVEN_VIEWS, RANKING_PRIORS } from '../domain/ledger/strategy';
import { STAGES } from '../domain/ledger/trade';
import { BASES, VERDICTS } from '../domain/wording/verdict-words';
import { BREAK_EVEN_SOURCES, CAPS } from '../stats/hurdle';
import { count, decimal, inOrder, isoTime, period, probability, stage, word } from './fields';
import { strategySchema } from './strategies';

const breakEven = word(BREAK_EVEN_VIEWS).default('own').describe('`even` takes it as 50% wherever it is not pinned');

export const recordFields = { stage: stage.default('live'), ...period };
export const standingFields = { ...recordFields, breakEven, prior: word(RANKING_PRIORS).default('sceptical') };

export const recordQuerySchema = z.strictObject({ ...recordFields, breakEven }).check(inOrder);
export type RecordQuery = z.output<typeof recordQuerySchema>;

export const standingQuerySchema = z.strictObject(standingFields).check(inOrder);
export type StandingQuery = z.output<typeof standingQuerySchema>;

export const stagesQuerySchema = z.strictObject({ ...period, breakEven }).check(inOrder);
export type StagesQuery = z.output<typeof stagesQuerySchema>;

export const hurdleSchema = z.object({
  breakEven: probability.describe('The rate in effect'),
  breakEvenFrom: z.enum(BREAK_EVEN_SOURCES).describe("The record's own payoffs, 50% in their place, or a desk head"),
  unevenness: z.number().describe('How many of its trades tell as much as one would if all were of one size'),
  cap: z.enum(CAPS).nullable().describe('Why its P(edge) has an upper limit, if it has one'),
});

const posteriorSchema = z.object({
  a: z.number().describe('With b, the Beta of the hit rate'),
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
  ...hurdleSchema.shape,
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
  desk: posteriorSchema.nullable().describe('Only with prior=desk, and only where that applies'),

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
    .describe(
      'Until a verdict, if it goes on exactly as it has. Null unless it is active, unproven and has one in sight',
    ),
  flags: z.array(z.enum(FLAGS)),
  family: z
    .object({ id: count, name: z.string(), tried: count })
    .nullable()
    .describe(
      "In a family, a backtest's evidenceFor is divided by the number tried, and its verdict follows from that",
    ),

  expectancy: decimal.nullable().describe('Net P&L a position'),
  averageWin: decimal.nullable(),
  averageLoss: decimal.nullable().describe('A size, so positive'),
  profitFactor: z.number().nullable(),
  impliedBreakEven: probability.nullable().describe('The hit rate at which average wins and losses cancel'),
  maxDrawdown: decimal.describe('From a peak of the running P&L to a later low, trade by trade'),
  largestLosingDay: decimal,

  lastTradeAt: isoTime.nullable().describe('The last in the date range'),
  tradesByStage: z.record(z.enum(STAGES), count).describe('Whatever the date range'),
});
/** A strategy's record at one stage over some period, and what it says. */
export type Standing = z.infer<typeof standingSchema>;

export const stagesSchema = z.record(z.enum(STAGES), standingSchema);

export const deskBeliefSchema = z.object({
  belief: z
    .object({ prior: posteriorSchema.pick({ a: true, b: true }), posterior: posteriorSchema })
    .nullable()
    .describe('Null until there is a desk prior, and where it does not apply'),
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
      breakEven: probability.describe('As it stood at the end of that day'),
      flat: pathEstimateSchema,
      sceptical: pathEstimateSchema,
    }),
  ),
  pnl: z
    .array(z.object({ trades: count, date: z.string(), at: isoTime, total: decimal }))
    .describe('Cumulative net P&L'),
});
export type Path = z.infer<typeof pathSchema>;
