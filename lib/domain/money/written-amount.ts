import { currenciesOf } from './currency';
import { parseDecimal, type Money } from './money';

export type DecimalMark = '.' | ',';

/** An amount as a person wrote it, with sign and currency taken off but its separators still unread. */
export interface WrittenAmount {
  negative: boolean;
  digits: string;
  /** The currency sign or code written beside it, if any. */
  unit: string | undefined;
}

const MAX_LENGTH = 80;
const UNIT = String.raw`[A-Z]{0,2}\p{Sc}|[A-Z]{3,5}|kr\.?|zł|Kč|Fr\.?|Rs\.?|[円元원]`;
const DIGITS = String.raw`[.,]?\d(?:[\d.,' ]*[\d.,])?(?:e[+-]?\d{1,2})?`;
const AMOUNT = new RegExp(
  String.raw`^([+(-]?) ?(${UNIT})? ?([+(-]?) ?(${DIGITS}) ?([)-]?) ?(${UNIT})? ?([)-]?)$`,
  'iu',
);
const IS_NEGATIVE: Record<string, boolean | undefined> = {
  '|': false,
  '+|': false,
  '-|': true,
  '|-': true,
  '(|)': true,
};

/** Splits `($1,234.50)`, `-$5` or `1 012,50 €`. Undefined if the text is no amount. */
export function splitAmount(text: string): WrittenAmount | undefined {
  // Superscripts and the like are refused before normalising, which would turn 10² into 102.
  if (text.length > MAX_LENGTH || /\p{No}/u.test(text)) return undefined;
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/[−‐-—]/g, '-')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ');
  const match = AMOUNT.exec(plain);
  if (!match) return undefined;
  const [, outerOpen, unitBefore, innerOpen, digits = '', innerClose, unitAfter, outerClose] = match;
  const negative = IS_NEGATIVE[`${outerOpen}${innerOpen}|${innerClose}${outerClose}`];
  if (negative === undefined) return undefined;
  if (!unitBefore || !unitAfter) return { negative, digits, unit: unitAfter ?? unitBefore };
  // `$5 CAD` names one currency twice; `€5 USD` contradicts itself.
  const shared = currenciesOf(unitBefore).find((code) => currenciesOf(unitAfter).includes(code));
  return shared === undefined ? undefined : { negative, digits, unit: unitBefore === unitAfter ? unitAfter : shared };
}

function numberPattern(mark: DecimalMark, groupMark: DecimalMark): RegExp {
  const thousands = String.raw`[1-9]\d{0,2}([${groupMark}' ])\d{3}(?:\1\d{3})*`;
  const lakhs = String.raw`[1-9]\d?(?:[${groupMark}]\d\d)+[${groupMark}]\d{3}`;
  return new RegExp(String.raw`^(?:\d*(?:[${mark}]\d*)?(?:e.+)?|(?:${thousands}|${lakhs})(?:[${mark}]\d*)?)$`, 'i');
}
const NUMBER: Record<DecimalMark, RegExp> = { '.': numberPattern('.', ','), ',': numberPattern(',', '.') };

/** The value under one decimal mark, or undefined if the digits cannot be written that way. */
export function amountValue(
  { negative, digits }: WrittenAmount,
  mark: DecimalMark,
  parse: (text: string) => bigint | undefined = parseDecimal,
): Money | undefined {
  if (!NUMBER[mark].test(digits)) return undefined;
  const size = parse(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.'));
  return size !== undefined && negative ? -size : size;
}

/** One typed amount. Only `1,234` and its like read two ways; there the typist's own mark decides. */
export function typedValue(written: WrittenAmount, ownMark: DecimalMark): Money | undefined {
  return amountValue(written, ownMark) ?? amountValue(written, ownMark === '.' ? ',' : '.');
}
