import { parseAsInteger, parseAsStringLiteral, type inferParserType } from 'nuqs/server';
import type { Input } from '@/lib/contracts/operations';

export const ALERTS_A_PAGE = 50;

/** The bell needs only the count. */
export const BELL_INPUT: Input<'GET /api/v1/alerts'> = { query: { limit: 1 } };

export const alertParams = {
  show: parseAsStringLiteral(['open', 'all'] as const).withDefault('open'),
  page: parseAsInteger.withDefault(1),
};

export function alertsInput({ show, page }: inferParserType<typeof alertParams>): Input<'GET /api/v1/alerts'> {
  return { query: { show, limit: ALERTS_A_PAGE, offset: (Math.max(page, 1) - 1) * ALERTS_A_PAGE } };
}
