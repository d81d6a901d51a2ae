import { comparisonQuerySchema, comparisonSchema, shrinkageSchema } from '../comparisons';
import { leaderboardExportSchema } from '../exports';
import { byNumericId } from '../fields';
import { leaderboardQuerySchema, leaderboardSchema } from '../leaderboard';
import {
  deskBeliefSchema,
  pathSchema,
  recordQuerySchema,
  stagesQuerySchema,
  stagesSchema,
  standingQuerySchema,
  standingSchema,
} from '../standings';
import { csv, type Operation } from './operation';

export const standingOperations = {
  'GET /api/v1/leaderboard': {
    summary: 'Rank the strategies',
    query: leaderboardQuerySchema,
    response: leaderboardSchema,
  },
  'GET /api/v1/strategies/{id}': {
    summary: "Read a strategy's standing",
    params: byNumericId,
    query: standingQuerySchema,
    response: standingSchema,
  },
  'GET /api/v1/strategies/{id}/stages': {
    summary: "Read a strategy's live, paper and backtest standings",
    params: byNumericId,
    query: stagesQuerySchema,
    response: stagesSchema,
  },
  'GET /api/v1/strategies/{id}/desk-prior': {
    summary: "Read the desk prior, and a strategy's posterior under it",
    params: byNumericId,
    query: recordQuerySchema,
    response: deskBeliefSchema,
  },
  'GET /api/v1/strategies/{id}/path': {
    summary: "Follow a strategy's figures through its record",
    params: byNumericId,
    query: recordQuerySchema,
    response: pathSchema,
  },
  'GET /api/v1/compare': {
    summary: 'Compare two to five strategies',
    query: comparisonQuerySchema,
    response: comparisonSchema,
  },
  'GET /api/v1/shrinkage': {
    summary: 'Set every raw hit rate beside its shrunk one, and beside luck',
    query: standingQuerySchema,
    response: shrinkageSchema,
  },
  'GET /api/v1/exports/leaderboard.csv': {
    summary: 'Export the whole leaderboard',
    query: leaderboardExportSchema,
    ...csv,
  },
} as const satisfies Record<string, Operation>;
