import type { NamedContract } from '../../domain/fills/contract';
import { ONE, parseExact, type Exact } from '../../domain/fills/fill';
import { futureTerms } from '../../domain/fills/point-values';
import { divideHalfEven, WHOLE, type Money } from '../../domain/money/money';
import type { Column } from '../header';
import type { RowReader } from '../row-reader';
import { isMissing } from '../values/words';

/** A quantity of 0.30000000000000004 would leave its position open for ever. */
const FLOAT_NOISE = /^-?\d+\.\d*(0{6}|9{6})\d{1,3}$/;
const FLOAT_DIGITS = 15;
const UNIT_AFTER = /^([^A-Za-z]*\d) ?([A-Z]{2}[A-Z\d]*)$/;
const IN_FRACTIONS = /^(\d+)['’-](\d\d?)(?:(\d)|(\+)|(\.\d+))?$/;
/** Eighths of a 32nd, by the first decimal that stands for each. */
const EIGHTHS = '01235678';

export function exactToMoney(value: Exact): Money {
  return divideHalfEven(value, ONE / WHOLE);
}

export function times(x: Exact, y: Exact): Exact {
  return divideHalfEven(x * y, ONE);
}

export function roughly(value: Exact): number {
  return Number(value) / 1e18;
}

function partsOf(text: string): RegExpExecArray | null {
  return text.charCodeAt(text.length - 1) > 57 ? UNIT_AFTER.exec(text) : null;
}

/** The coin or currency after a number such as `0.5DOGE`. */
export function unitIn(row: RowReader, column: Column | undefined): string | undefined {
  return partsOf(row.text(column))?.[2];
}

export function numberIn(row: RowReader, column: Column | undefined): Exact | undefined {
  const cell = row.text(column);
  if (!column || isMissing(cell)) return undefined;
  const text = partsOf(cell)?.[1] ?? (cell[0] === '@' ? cell.slice(1) : cell);
  const isNoisy = text.length > FLOAT_DIGITS + 1 && FLOAT_NOISE.test(text);
  return isNoisy ? parseExact(Number(text).toPrecision(FLOAT_DIGITS)) : row.exact(column, text);
}

function inFractions(
  [, whole = '', parts = '', eighth, half, decimals = '']: string[],
  root: string,
): Exact | undefined {
  const fraction = futureTerms(root)?.fraction;
  const eighths = half ? 4 : EIGHTHS.indexOf(eighth ?? '0');
  if (!fraction || parts.length !== (fraction === 32 ? 2 : 1) || Number(parts) >= fraction || eighths < 0)
    return undefined;
  const count = (parseExact(parts + decimals) as Exact) + (BigInt(eighths) * ONE) / 8n;
  return BigInt(whole) * ONE + count / BigInt(fraction);
}

/** Also reads a Treasury's price in 32nds, such as 110'165, and a grain's in eighths. */
export function priceIn(row: RowReader, column: Column | undefined, contract: NamedContract): Exact {
  const written = IN_FRACTIONS.exec(row.text(column));
  const isThousands = written?.[3] && contract.pointValue !== undefined && !futureTerms(contract.root)?.fraction;
  const price = written && !isThousands ? inFractions(written, contract.root) : numberIn(row, column);
  return (
    price ??
    row.refuse(
      column,
      written ? 'is in fractions that are not known. Write it in decimals' : 'has no price. Fill it in',
    )
  );
}

/** NinjaTrader writes `4 L` or `4 S`, and a dash both where it is flat and where it does not know. */
export function positionIn(row: RowReader, column: Column | undefined): Exact | undefined {
  const [, size, side] = /^(.*\d) ?([LS])$/.exec(row.text(column)) ?? [];
  if (!column || !size) return numberIn(row, column);
  return side === 'S' ? -row.exact(column, size) : row.exact(column, size);
}
