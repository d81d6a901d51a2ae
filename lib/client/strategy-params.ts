import { parseAsStringLiteral } from 'nuqs/server';
import { STAGES } from '../domain/trade';

/** The strategy page's filters, as they appear in its address. */
export const strategyParams = {
  stage: parseAsStringLiteral(STAGES).withDefault('live'),
  order: parseAsStringLiteral(['newest', 'oldest']).withDefault('newest'),
  show: parseAsStringLiteral(['current', 'removed']).withDefault('current'),
};
