import type { ColumnRole } from '../../domain/import';
import type { Column } from '../header';
import type { Sample } from './sample';
import { BARE_DATE, nameOf } from './synonyms';

const IS_BARE_DATE = new RegExp(`^(${BARE_DATE})$`);
const IS_BARE_TIME = /^((trade|exec(ution)?|ex|fill|transaction|local)?time(ofday)?|clock|(uhr)?zeit|hora|heure)$/;

/**
 * Gives roles to spare columns headed only "Time" or "Date". A "Time" belongs to the date column beside it. A "Date"
 * beside an exit date is the entry date, provided there is an entry time too.
 */
export function suggestTimes(spare: readonly Column[], sample: Sample, roles: ColumnRole[]): void {
  const closeDate = roles.indexOf('closed_at');
  const entryDate = roles.includes('opened_at')
    ? roles.indexOf('opened_at')
    : (spare.find((column) => IS_BARE_DATE.test(nameOf(column)))?.index ?? -1);
  const dates = [entryDate, closeDate].filter((index) => index >= 0).sort((x, y) => x - y);
  const clocks = spare.filter((column) => IS_BARE_TIME.test(nameOf(column)) && sample.areClocks(column));
  const comeFirst = (clocks[0]?.index ?? Infinity) < (dates[0] ?? 0);

  // From the right, since of two times under one date the second is the exit's.
  for (const { index } of clocks.toReversed()) {
    const date = (comeFirst ? dates.find((at) => at > index) : undefined) ?? dates.findLast((at) => at < index);
    const role = date === closeDate && !roles.includes('close_clock') ? 'close_clock' : 'open_clock';
    if (!roles.includes(role)) roles[index] = role;
  }
  if (entryDate >= 0 && roles.includes('open_clock')) roles[entryDate] = 'opened_at';
}
