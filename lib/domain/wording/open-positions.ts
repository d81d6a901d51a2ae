import { DAY_MS, HOUR_MS } from '../time/calendar';
import { formatCount, plural } from './format';

const EXACT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 18, signDisplay: 'never' });

/** A quantity in full, without its sign. */
export function formatSize(decimal: string): string {
  return EXACT.format(decimal as `${number}`);
}

/** A position with no average price began before its first fill on record. */
export function describeAge(
  { openedAt, averagePrice }: { openedAt: string; averagePrice: string | null },
  now: number,
): string {
  const age = now - Date.parse(openedAt);
  if (age < HOUR_MS) return averagePrice === null ? 'unknown' : 'under an hour';
  const length = age < DAY_MS ? plural(Math.floor(age / HOUR_MS), 'hour') : plural(Math.floor(age / DAY_MS), 'day');
  return averagePrice === null ? `over ${length}` : length;
}

export function describeFills({
  fills = 0,
  newFills = fills,
  setAside,
}: Partial<Record<'fills' | 'newFills' | 'setAside', number>>): string {
  const parts = [
    plural(fills, 'fill'),
    newFills < fills && `${formatCount(newFills)} new`,
    setAside && `${formatCount(setAside)} set aside`,
  ];
  return parts.filter(Boolean).join(', ');
}
