import type { Outcome } from '../../domain/ledger/trade';
import { spelling, type Column } from '../header';
import { outcomeOfWord, statusOfWord } from '../values/words';
import { mostly, nonZero, type Sample } from './sample';

const HINTS_AT_LOSS = /^(loss|lost|lose|loser|(hit)?(sl|stoploss)(hit)?|stophit|stopped(out)?)$/;
const HINTS_AT_WIN = /^((hit)?(tp|target|takeprofit)\d?(hit)?|y(es)?|true|1)$/;
const NO = /^(no?|false|0)$/;
const ASKS_IF_WON = /^(is)?(win|won|winner|profitable)$/;

/** What a word probably means, for the user to confirm. */
export function likelyOutcome(word: string): Outcome | undefined {
  const spelt = spelling(word);
  if (HINTS_AT_LOSS.test(spelt) || NO.test(spelt)) return outcomeOfWord(word) ?? 'loss';
  return outcomeOfWord(word) ?? (HINTS_AT_WIN.test(spelt) ? 'win' : undefined);
}

/** Where the amounts do not show which trades lost, looks for an unused column whose values do. */
export function suggestOutcome(
  spare: readonly Column[],
  amounts: Column | undefined,
  sample: Sample,
): Column | undefined {
  if (amounts && nonZero(sample.amounts(amounts)).some((amount) => amount < 0)) return undefined;
  const holdsOutcomes = (column: Column): boolean => {
    const values = sample.values(column);
    // A column of only L and S means long and short, not loss and scratch.
    const isClear = values.some((value) => outcomeOfWord(value) === 'win' || HINTS_AT_LOSS.test(spelling(value)));
    return isClear && mostly(values, (value) => outcomeOfWord(value) ?? statusOfWord(value));
  };
  const hintsAtLosses = (column: Column): boolean => {
    const hint = ASKS_IF_WON.test(spelling(column.name)) ? NO : HINTS_AT_LOSS;
    return sample.values(column).some((value) => hint.test(spelling(value)));
  };
  return spare.find(holdsOutcomes) ?? (amounts && spare.find(hintsAtLosses));
}
