import type { FileTrade } from '../format';
import { timeInId } from '../values/written-time';

/**
 * A position id for the exits of one entry, where symbol, side and open time would not do. `detail` tells entries of
 * one moment apart. The time is as written, so that the id does not depend on the import's zone.
 */
export function entryId(
  { symbol, side, openedAt }: Pick<FileTrade, 'symbol' | 'side' | 'openedAt'>,
  detail?: string,
): string | undefined {
  if (!openedAt) return undefined;
  return [symbol?.toUpperCase(), side, timeInId(openedAt), detail].filter(Boolean).join(' ');
}

/**
 * For a tester's list, which names no symbol. The entry price stands in for it, so that tests of two markets can share
 * a strategy without their positions merging.
 */
export function entryIdByPrice(trade: Pick<FileTrade, 'side' | 'openedAt'>, price: string): string | undefined {
  // 101.50 and 101,5 are one price, before and after a spreadsheet has saved the file.
  const plain = Number(price.replace(',', '.')) || price;
  return entryId(trade, price && `at ${plain}`);
}
