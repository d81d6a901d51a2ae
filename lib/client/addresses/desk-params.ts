import { createSerializer, parseAsString, type inferParserType } from 'nuqs/server';
import { NO_OWNER } from '../../domain/totals/owners';
import { periodQuery } from './period-params';
import { recordParams, type RecordParams } from './strategy-params';

/** The filters of the Desk page and of a trader's. `currency` and `month` steer only the curve and the calendar. */
export const deskParams = { ...recordParams, currency: parseAsString, month: parseAsString };
export type DeskParams = inferParserType<typeof deskParams>;

export function summaryQuery(params: RecordParams): { stage: RecordParams['stage']; from?: string; to?: string } {
  return { stage: params.stage, ...periodQuery(params) };
}

export function deskAddress(params: Partial<RecordParams> = {}): string {
  return createSerializer(recordParams)('/desk', params);
}

export function traderAddress(ownerId: string | null, params: Partial<RecordParams> = {}): string {
  return createSerializer(recordParams)(`/traders/${encodeURIComponent(ownerId ?? NO_OWNER)}`, params);
}

export const RATES_ADDRESS = '/settings/rates';
