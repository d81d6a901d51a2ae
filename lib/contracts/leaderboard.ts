import { z } from 'zod';
import { SORTS } from '../domain/ranking';
import { PRIORS, STATUSES } from '../domain/strategy';
import { count, pageSize, stage, word } from './fields';
import { standingSchema } from './strategies';

export const leaderboardQuerySchema = z.strictObject({
  prior: word(PRIORS).default('sceptical'),
  sort: word(SORTS).default('pEdge'),
  stage: stage.default('live'),
  search: z.string().max(200).optional().describe('Part of a name'),
  ownerId: z.string().max(100).optional(),
  status: word(STATUSES).optional(),
  limit: pageSize(100, 1000),
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type LeaderboardQuery = z.output<typeof leaderboardQuerySchema>;

const rowSchema = standingSchema.extend({
  rank: count.nullable().describe('Across the desk, whatever the filters. Null without a decided trade'),
});
export type LeaderboardRow = z.infer<typeof rowSchema>;

export const leaderboardSchema = z.object({
  total: count.describe('Strategies that pass the filters'),
  strategies: z.array(rowSchema),
  owners: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
