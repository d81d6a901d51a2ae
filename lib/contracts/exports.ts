import { z } from 'zod';
import { flag } from './fields';
import { leaderboardQuerySchema } from './leaderboard';
import { strategyName } from './strategies';

export const csvQuerySchema = z.strictObject({
  bom: flag.describe('Start with the mark that tells Excel that the text is UTF-8'),
});

export const tradeExportSchema = csvQuerySchema.extend({ strategy: strategyName.optional() });

export const leaderboardExportSchema = leaderboardQuerySchema
  .omit({ limit: true, offset: true })
  .extend(csvQuerySchema.shape);
