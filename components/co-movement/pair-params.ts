import {
  createParser,
  createSerializer,
  parseAsNumberLiteral,
  parseAsStringLiteral,
  type inferParserType,
} from 'nuqs/server';
import { SERIES_REFERENCE } from '@/lib/domain/series/series-reference';
import { STAGES } from '@/lib/domain/ledger/trade';
import { periodParams } from '@/lib/client/addresses/period-params';

const parseAsReference = createParser({
  parse: (text) => (SERIES_REFERENCE.test(text) ? text : null),
  serialize: String,
});

export const pairParams = {
  a: parseAsReference,
  b: parseAsReference,
  stage: parseAsStringLiteral(STAGES).withDefault('live'),
  lag: parseAsNumberLiteral([0, 1]).withDefault(0),
  ...periodParams,
};
export type PairParams = inferParserType<typeof pairParams>;
export type Pair = PairParams & { a: string; b: string };
/** The stage and dates that a page is showing. */
export type Scope = Pick<PairParams, 'stage' | 'from' | 'to'>;

export function comovementAddress(params: Partial<PairParams>): string {
  return createSerializer(pairParams)('/workbench/co-movement', params);
}
