import type { Column, Header } from '../header';
import { mostly, type Sample } from '../mapper/sample';
import { isCurrency } from '../values/units';

/**
 * The column that gives the currency of one column alone. It is named after it, as "Currency (Total)" is, or has no
 * heading and stands beside it.
 */
export function ownCurrencyOf(
  column: Column | undefined,
  price: Column | undefined,
  header: Header,
  sample: Sample,
): Column | undefined {
  const name = column && header.spellings[column.index];
  if (!name || !price) return undefined;
  const unheaded = header.columns.filter(
    (each) => !header.spellings[each.index] && mostly(sample.values(each), isCurrency, 0.9),
  );
  // The price is the first amount in a row, so it shows on which side they stand.
  const side = (unheaded[0]?.index ?? Infinity) < price.index ? -1 : 1;
  return (
    header.find(`currency${name}`, `${name}currency`) ?? unheaded.find(({ index }) => index === column.index + side)
  );
}
