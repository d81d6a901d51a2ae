import { z } from 'zod';
import { FLAGS } from '../domain/wording/flag-words';
import { SORTS } from '../domain/judging/ranking';
import { STATUSES } from '../domain/ledger/strategy';
import { VERDICTS } from '../domain/wording/verdict-words';
import { count, flag, inOrder, pageSize, word } from './fields';
import { standingFields, standingSchema } from './standings';
import { archiveView } from './strategies';

export const leaderboardFields = {
  ...standingFields,
  sort: word(SORTS).default('pEdge').describe('name, breakEven and verdict keep the ranks of pEdge'),
  reverse: flag.describe('Lists them the other way round, with the same ranks'),
  search: z.string().max(200).optional().describe('Part of a name'),
  ownerId: z.string().max(100).optional(),
  status: word(STATUSES).optional(),
  verdict: word(VERDICTS).optional(),
  flag: word(FLAGS).optional(),
  archived: archiveView,
  attention: flag.describe('Only active strategies that are losing, await a limit or amounts, or have a warning flag'),
  unfold: flag.describe("Lists each variant's backtest, in place of one row for its family"),
  traded: flag.describe('Only strategies with a trade in this stage and date range'),
};

export const leaderboardQuerySchema = z
  .strictObject({
    ...leaderboardFields,
    limit: pageSize(100, 1000),
    offset: z.coerce.number<number>().int().min(0).default(0),
  })
  .check(inOrder);
export type LeaderboardQuery = z.output<typeof leaderboardQuerySchema>;

const rowSchema = standingSchema.extend({
  rank: count
    .nullable()
    .describe(
      'Across the desk, whatever the filters. For netPnl, within its currency. Null without the figure ranked by',
    ),
  fold: z
    .object({ variants: count, best: z.string().describe("The best variant's name") })
    .optional()
    .describe(
      "Only on a family's row, which has the family's name and verdict, and its best variant's id and record. Each pEdge and pProfitable is raised to the power of the number tried",
    ),
});
export type LeaderboardRow = z.infer<typeof rowSchema>;

export const deskPriorSchema = z.object({
  a: z.number().describe('With b, the prior of a strategy whose break-even is 50%'),
  b: z.number(),
  strength: z.number().describe('In imaginary trades'),
  shift: z.number().describe("How far its centre is above each strategy's break-even, in log odds"),
  strategies: count.describe('How many it was fitted to'),
});
export type DeskPrior = z.infer<typeof deskPriorSchema>;

export const leaderboardSchema = z.object({
  total: count.describe('Rows that pass the filters. A folded family is one'),
  untraded: count.describe('Those that pass the other filters and have no trade in this stage and date range'),
  archived: count.describe('Archived ones that pass the other filters, traded or not. They keep their ranks'),
  strategies: z.array(rowSchema),
  owners: z.array(z.object({ id: z.string(), name: z.string(), active: count.describe('Their active strategies') })),
  hasDeskPrior: z.boolean().describe('Whether there are enough live strategies for prior=desk'),
  deskPrior: deskPriorSchema
    .nullable()
    .describe('Only with prior=desk. Rows that it does not apply to rank by the sceptical one'),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
