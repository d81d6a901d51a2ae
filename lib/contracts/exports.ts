import { z } from 'zod';
import { flag, inOrder } from './fields';
import { leaderboardFields } from './leaderboard';
import { strategyName } from './strategies';

export const csvQuerySchema = z.strictObject({
  bom: flag.describe('Start with the mark that tells Excel that the text is UTF-8'),
});

export const tradeExportSchema = csvQuerySchema.extend({ strategy: strategyName.optional() });

export const leaderboardExportSchema = csvQuerySchema.extend(leaderboardFields).check(inOrder);
