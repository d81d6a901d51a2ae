import type { Money } from '../../domain/money/money';
import type { Side } from '../../domain/ledger/trade';
import type { RowReader } from '../row-reader';
import { textOf } from '../table';

export const METATRADER_TIME = /^\d{4}\.\d\d\.\d\d \d\d:\d\d/;

export const NET_PROFIT =
  /^(total net profit|profit total net|чистая прибыль|lucro líquido total|beneficio neto( total)?|nettogewinn gesamt):?$/i;

/** Undefined for pending orders, such as `buy limit`, and for everything that is no trade. */
export function sideOfType(type: string): Side | undefined {
  return /^buy$/i.test(type) ? 'long' : /^sell$/i.test(type) ? 'short' : undefined;
}

/** The figure that follows a label in a report's summary. */
export function amountAfter(row: RowReader, label: RegExp): Money | undefined {
  const texts = row.cells.map(textOf);
  const at = texts.findIndex((text) => label.test(text));
  const index = at < 0 ? -1 : texts.findIndex((text, place) => place > at && text !== '');
  return index < 0 ? undefined : row.amount({ index, name: texts[at] ?? '' });
}
