import { createSerializer, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { Input } from '../contracts/operations';
import { STAGES } from '../domain/trade';
import { periodParams, periodQuery } from './period-params';

/** Which record is on show. It is carried from one screen to the next. */
export const recordParams = { stage: parseAsStringLiteral(STAGES).withDefault('live'), ...periodParams };
export type RecordParams = inferParserType<typeof recordParams>;

/** The strategy page's filters, as they appear in its address. */
export const strategyParams = {
  ...recordParams,
  order: parseAsStringLiteral(['newest', 'oldest']).withDefault('newest'),
  show: parseAsStringLiteral(['current', 'removed']).withDefault('current'),
};

export function standingInput(id: number, params: RecordParams): Input<'GET /api/v1/strategies/{id}'> {
  return { params: { id }, query: { stage: params.stage, ...periodQuery(params) } };
}

export function strategyAddress(id: number, params: Partial<RecordParams> = {}): string {
  return createSerializer(recordParams)(`/strategies/${id}`, params);
}
