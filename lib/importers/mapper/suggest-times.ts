import type { ColumnRole } from '../../domain/import';
import type { Column } from '../header';
import type { Row } from '../table';
import { areClocks, valuesOf } from './column-values';
import { BARE_DATE, nameOf } from './synonyms';

const IS_BARE_DATE = new RegExp(`^(${BARE_DATE})$`);

/**
 * Gives roles to columns headed only "Time" or "Date". A "Time" belongs to the date column before it. A "Date" beside
 * an exit date is the entry date, provided there is an entry time too.
 */
export function suggestTimes(columns: readonly Column[], rows: readonly Row[], roles: ColumnRole[]): void {
  const spare = columns.filter(({ index }) => roles[index] === 'ignore');
  const closeDate = roles.indexOf('closed_at');
  const entryDate = roles.includes('opened_at')
    ? roles.indexOf('opened_at')
    : (spare.find((column) => IS_BARE_DATE.test(nameOf(column)))?.index ?? -1);
  const dates = [entryDate, closeDate].filter((index) => index >= 0).sort((x, y) => x - y);

  // From the right, since of two times under one date the second is the exit's.
  for (const column of spare.toReversed()) {
    if (nameOf(column) !== 'time' || !areClocks(valuesOf(column, rows))) continue;
    const date = dates.findLast((index) => index < column.index) ?? dates[0];
    const role = date === closeDate && !roles.includes('close_clock') ? 'close_clock' : 'open_clock';
    if (!roles.includes(role)) roles[column.index] = role;
  }
  // An entry date is used only with a time. Without one, a day's trades in a symbol would all become one position.
  if (entryDate >= 0 && roles.includes('open_clock')) roles[entryDate] = 'opened_at';
}
