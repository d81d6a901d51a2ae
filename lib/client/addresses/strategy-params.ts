import { createSerializer, parseAsInteger, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { Input } from '../../contracts/operations';
import { DIMENSIONS } from '../../domain/breakdown/dimensions';
import { BREAK_EVEN_VIEWS, RANKING_PRIORS } from '../../domain/ledger/strategy';
import { STAGES } from '../../domain/ledger/trade';
import { periodParams, periodQuery } from './period-params';

/** Which record is on show. It is carried from one screen to the next. */
export const recordParams = { stage: parseAsStringLiteral(STAGES).withDefault('live'), ...periodParams };
export type RecordParams = inferParserType<typeof recordParams>;

/** How the figures of several strategies are worked out. */
export const priorParams = {
  prior: parseAsStringLiteral(RANKING_PRIORS).withDefault('sceptical'),
  breakEven: parseAsStringLiteral(BREAK_EVEN_VIEWS).withDefault('own'),
};
export type PriorParams = inferParserType<typeof priorParams>;

export const STRATEGY_TABS = ['overview', 'breakdown', 'trades', 'maths'] as const;
export type StrategyTab = (typeof STRATEGY_TABS)[number];

/** The strategy page's filters, as they appear in its address. */
export const strategyParams = {
  ...recordParams,
  tab: parseAsStringLiteral(STRATEGY_TABS).withDefault('overview'),
  order: parseAsStringLiteral(['newest', 'oldest']).withDefault('newest'),
  show: parseAsStringLiteral(['current', 'removed']).withDefault('current'),
};

export const MEASURES = ['expectancy', 'hitRate'] as const;
export type Measure = (typeof MEASURES)[number];

/** With no measure, the Breakdown tab shows the one that its test uses. */
export const breakdownParams = {
  by: parseAsStringLiteral(DIMENSIONS).withDefault('symbol'),
  measure: parseAsStringLiteral(MEASURES),
};

/** The id of the marker that the record is split at. Without it, the latest. */
export const markerParams = { marker: parseAsInteger };

export function standingInput(id: number, params: RecordParams): Input<'GET /api/v1/strategies/{id}'> {
  return { params: { id }, query: { stage: params.stage, ...periodQuery(params) } };
}

export function strategyAddress(id: number, params: Partial<RecordParams> = {}): string {
  return createSerializer(recordParams)(`/strategies/${id}`, params);
}
