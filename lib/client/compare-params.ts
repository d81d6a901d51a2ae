import {
  createSerializer,
  parseAsArrayOf,
  parseAsInteger,
  parseAsStringLiteral,
  type inferParserType,
} from 'nuqs/server';
import type { Input } from '../contracts/operations';
import { RANKING_PRIORS, type RankingPrior } from '../domain/strategy';
import { STAGES } from '../domain/trade';
import { periodParams, periodQuery } from './period-params';
import type { RecordParams } from './strategy-params';

export const MOST_COMPARED = 5;

export const compareParams = {
  ids: parseAsArrayOf(parseAsInteger).withDefault([]),
  stage: parseAsStringLiteral(STAGES).withDefault('live'),
  prior: parseAsStringLiteral(RANKING_PRIORS).withDefault('sceptical'),
  ...periodParams,
};
export type CompareParams = inferParserType<typeof compareParams>;

/** Anyone can edit an address, so repeats and any beyond the fifth are dropped. */
export function chosenIds({ ids }: CompareParams): number[] {
  return [...new Set(ids)].slice(0, MOST_COMPARED);
}

export function recordsQuery(params: CompareParams): Input<'GET /api/v1/shrinkage'>['query'] {
  return { stage: params.stage, prior: params.prior, ...periodQuery(params) };
}

export function comparisonAddress(ids: number[], params: RecordParams & { prior?: RankingPrior }): string {
  return createSerializer(compareParams)('/compare', { ...params, ids });
}
