import { MAX_NOTE_LENGTH } from '../../domain/ledger/trade';
import { currenciesOf, CURRENCY_CODE } from '../../domain/money/currency';
import { isStorableText } from '../../domain/text';
import { encodingProblemIn, quote, RowProblem } from '../problems';

export function checkedText(column: string, text: string | undefined, maxLength: number): string | null {
  if (!text) return null;
  if (text.length > maxLength)
    throw new RowProblem(column, `${quote(text)} is longer than ${maxLength} characters. Shorten it`);
  if (/^[ -~]*$/.test(text)) return text;
  const problem = isStorableText(text) ? encodingProblemIn(text) : 'holds control characters. Remove them';
  if (problem) throw new RowProblem(column, `${quote(text)} ${problem}`);
  return (maxLength === MAX_NOTE_LENGTH ? text : text.replace(/\s+/g, ' ')).normalize();
}

export function checkedCurrencies(unit: string | undefined, given: string | undefined): readonly string[] | undefined {
  if (!unit) return given ? [given] : undefined;
  const currencies = currenciesOf(CURRENCY_CODE.test(unit) ? unit : unit.normalize('NFKC'));
  if (!CURRENCY_CODE.test(currencies[0] ?? ''))
    throw new RowProblem(
      'currency',
      `${quote(unit)} ${encodingProblemIn(unit) ?? 'is not a currency. Write a code such as USD'}`,
    );
  // A sign such as $ stands for several.
  return given && currencies.includes(given) ? [given] : currencies;
}
