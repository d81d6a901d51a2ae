import { createSerializer, parseAsArrayOf, parseAsInteger, type inferParserType } from 'nuqs/server';
import type { Input } from '../../contracts/operations';
import { periodQuery } from './period-params';
import { priorParams, recordParams, type PriorParams, type RecordParams } from './strategy-params';

export const MOST_COMPARED = 5;

export const compareParams = {
  ids: parseAsArrayOf(parseAsInteger).withDefault([]),
  ...recordParams,
  ...priorParams,
};
export type CompareParams = inferParserType<typeof compareParams>;

/** Anyone can edit an address, so repeats and any beyond the fifth are dropped. */
export function chosenIds({ ids }: CompareParams): number[] {
  return [...new Set(ids)].slice(0, MOST_COMPARED);
}

export function recordsQuery(params: CompareParams): Input<'GET /api/v1/shrinkage'>['query'] {
  return { stage: params.stage, prior: params.prior, breakEven: params.breakEven, ...periodQuery(params) };
}

export function comparisonAddress(ids: number[], params: RecordParams & Partial<PriorParams>): string {
  return createSerializer(compareParams)('/compare', { ...params, ids });
}
