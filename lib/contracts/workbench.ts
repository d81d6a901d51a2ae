import { z } from 'zod';
import { count, probability, word } from './fields';
import { breakEven } from './strategies';

const BETWEEN = 'must be above 0 and below 1';
const rate = z.coerce.number<number>(BETWEEN).gt(0, BETWEEN).lt(1, BETWEEN);

/** Pairs of numbers written `0.8:0.1,0.7:0.2`, which keeps a list readable in an address. */
function pairs(most: number, problem: string): z.ZodType<[number, number][], string> {
  const number = z
    .string()
    .trim()
    .min(1, problem)
    .transform(Number)
    .pipe(z.number(problem).min(0, problem).max(1e9, problem));
  const list = z.array(z.tuple([number, number], problem)).max(most, `cannot have more than ${most} entries`);
  return z.string().transform((text, context) => {
    const parsed = list.safeParse(text.split(',').map((pair) => pair.split(':')));
    if (!parsed.success) context.addIssue(parsed.error.issues[0]?.message ?? problem);
    return parsed.data ?? z.NEVER;
  });
}

const CHECKS = 'must be pass rates from 0 to 1 for real and fake ideas, such as 0.8:0.1,0.7:0.2';

export const screeningQuerySchema = z.strictObject({
  baseRate: rate.optional().describe("The share of ideas that are real. The desk's by default"),
  checks: pairs(10, CHECKS)
    .refine((list) => list.flat().every((share) => share <= 1), CHECKS)
    .prefault('0.8:0.1')
    .describe('REAL:FAKE pass rates, in order'),
  confidence: rate.default(0.5).describe('The P(real) wanted after the last check'),
});
export type ScreeningQuery = z.output<typeof screeningQuerySchema>;

export const screeningSchema = z.object({
  baseRate: probability,
  pReal: probability.nullable().describe('After every check. Null if nothing passes'),
  checks: z.array(
    z.object({
      passesReal: probability,
      passesFake: probability,
      realPassed: probability.describe('The share of all ideas that are real and have passed so far'),
      fakePassed: probability,
      pReal: probability.nullable(),
    }),
  ),
  tolerableFakeRate: probability
    .nullable()
    .describe('The most that the last check may pass of fakes, for the wanted confidence'),
});
export type Screening = z.infer<typeof screeningSchema>;

const TRADES = 'must be a whole number from 0 to 10,000,000';
const trades = z.coerce.number<number>(TRADES).int(TRADES).min(0, TRADES).max(1e7, TRADES).default(0);
const IMAGINARY = 'must be from 0.01 to 1,000,000';
const imaginary = z.coerce.number<number>(IMAGINARY).min(0.01, IMAGINARY).max(1e6, IMAGINARY).optional();
const POINTS = 'must be two or more RATE:HEIGHT pairs with different rates from 0 to 1, such as 0.4:0,0.5:1,0.6:0';

export const calculatorQuerySchema = z.strictObject({
  wins: trades,
  losses: trades,
  breakEven: z.coerce.number<number>().pipe(breakEven).default(0.5),
  prior: word(['sceptical', 'flat', 'beta', 'shape']).default('sceptical'),
  a: imaginary.describe('For prior=beta: imaginary wins'),
  b: imaginary.describe('For prior=beta: imaginary losses'),
  points: pairs(200, POINTS)
    .refine(
      (list) =>
        list.length > 1 && new Set(list.map(([at]) => at)).size === list.length && list.every(([at]) => at <= 1),
      POINTS,
    )
    .refine((list) => list.some(([, height]) => height > 0), 'must have a height above zero somewhere')
    .optional()
    .describe('For prior=shape: RATE:HEIGHT pairs, joined by straight lines, with zero outside them'),
  hitRate: rate.default(0.53).describe('To plan for'),
  target: rate.default(0.95).describe('The P(edge) to plan for'),
});
export type CalculatorQuery = z.output<typeof calculatorQuerySchema>;

const interval = z.object({ low: probability, high: probability });
const beliefSchema = interval.extend({
  mean: probability,
  pEdge: probability,
  beta: z.object({ a: z.number(), b: z.number() }).nullable().describe('Null for a prior of any shape'),
  curve: z.array(z.object({ rate: probability, density: z.number() })).describe('Where nearly all of its mass lies'),
});

export const calculationSchema = z.object({
  rawHitRate: probability.nullable(),
  prior: beliefSchema,
  posterior: beliefSchema,
  priorTrades: z
    .number()
    .describe("The prior's weight in trades. For a shape, that of a Beta with its mean and spread"),
  weightOnData: probability,
  wilson: interval.nullable().describe('The 95% confidence interval, which uses no prior'),
  tradesNeeded: count
    .nullable()
    .describe('From no record, at exactly hitRate, to pass the target. Null if not within 10,000,000'),
});
export type Calculation = z.infer<typeof calculationSchema>;
