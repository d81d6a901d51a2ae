import { z } from 'zod';
import { SORTS } from '../domain/ranking';
import { STATUSES } from '../domain/strategy';
import { count, inOrder, pageSize, word } from './fields';
import { standingFields, standingSchema } from './standings';

export const leaderboardFields = {
  ...standingFields,
  sort: word(SORTS).default('pEdge'),
  search: z.string().max(200).optional().describe('Part of a name'),
  ownerId: z.string().max(100).optional(),
  status: word(STATUSES).optional(),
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
  rank: count.nullable().describe('Across the desk, whatever the filters. Null without a decided trade'),
});
export type LeaderboardRow = z.infer<typeof rowSchema>;

export const deskPriorSchema = z.object({
  a: z.number(),
  b: z.number(),
  strategies: count.describe('How many it was fitted to'),
});
export type DeskPrior = z.infer<typeof deskPriorSchema>;

export const leaderboardSchema = z.object({
  total: count.describe('Strategies that pass the filters'),
  strategies: z.array(rowSchema),
  owners: z.array(z.object({ id: z.string(), name: z.string() })),
  hasDeskPrior: z.boolean().describe('Whether there are enough live strategies for prior=desk'),
  deskPrior: deskPriorSchema
    .nullable()
    .describe('Only with prior=desk. Rows that it does not apply to rank by the sceptical one'),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
