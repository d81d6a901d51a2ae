import { spelling, type Column } from '../header';
import type { Row } from '../table';
import { outcomeOfWord, statusOfWord } from '../values/words';
import { isNegative, mostly, valuesOf } from './column-values';

const HINTS_AT_LOSS = /^(loss|lost|lose|loser|(hit)?(sl|stoploss)(hit)?|stophit|stopped(out)?)$/;
const ASKS_IF_WON = /^(is)?(win|won|winner|profitable)$/;

/** Where the amounts do not show which trades lost, looks for an unused column whose values do. */
export function suggestOutcome(
  spare: readonly Column[],
  amounts: Column | undefined,
  rows: readonly Row[],
): Column | undefined {
  if (amounts && valuesOf(amounts, rows).some(isNegative)) return undefined;
  const holdsOutcomes = (column: Column): boolean => {
    const values = valuesOf(column, rows);
    // A column of only L and S means long and short, not loss and scratch.
    const isClear = values.some((value) => outcomeOfWord(value) === 'win' || HINTS_AT_LOSS.test(spelling(value)));
    return isClear && mostly(values, (value) => outcomeOfWord(value) ?? statusOfWord(value));
  };
  const hintsAtLosses = (column: Column): boolean => {
    const hint = ASKS_IF_WON.test(spelling(column.name)) ? /^(no?|false|0)$/ : HINTS_AT_LOSS;
    return valuesOf(column, rows).some((value) => hint.test(spelling(value)));
  };
  return spare.find(holdsOutcomes) ?? (amounts && spare.find(hintsAtLosses));
}
