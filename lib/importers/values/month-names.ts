import { Info } from 'luxon';
import { spelling } from '../header';

const LOCALES = ['en-US', 'en-GB', 'fr', 'de', 'es', 'it', 'pt', 'nl'];
let months: Map<string, number> | undefined;

/** From 1 to 12, or NaN. */
export function monthNumber(name: string = ''): number {
  months ??= new Map(
    LOCALES.flatMap((locale) => [Info.months('long', { locale }), Info.months('short', { locale })]).flatMap((names) =>
      names.map((month, index) => [spelling(month), index + 1] as const),
    ),
  );
  return months.get(spelling(name)) ?? NaN;
}
