import type { Standing } from '@/lib/contracts/standings';
import { plural } from '@/lib/domain/wording/format';
import { CLAIMS } from '@/lib/domain/wording/verdict-words';

const WEEKS_A_YEAR = 365.25 / 7;
/** No strategy stays the same for longer than this. */
const TOO_MANY_YEARS = 10;

function formatWait(weeks: number): string {
  const years = weeks / WEEKS_A_YEAR;
  if (weeks < 1.5) return 'a week or so';
  if (weeks < 13) return `some ${Math.round(weeks)} weeks`;
  if (years < 2) return `some ${Math.round(12 * years)} months`;
  return years > TOO_MANY_YEARS ? `over ${TOO_MANY_YEARS} years` : `some ${Math.round(years)} years`;
}

/** How long until a verdict, in figures no finer than a projection deserves. Null where there is nothing to project. */
export function outlookSentence({ basis, outlook }: Pick<Standing, 'basis' | 'outlook'>): string | null {
  if (!outlook) return null;
  const { trades, weeks, towards } = outlook;
  const claim = CLAIMS[basis][towards === 'edge' ? 'for' : 'against'];
  const wait = `If it went on exactly as it has, showing that ${claim} would take about ${plural(Number(trades.toPrecision(2)), 'more trade')}`;
  return weeks === null ? `${wait}.` : `${wait}, ${formatWait(weeks)} at its current pace.`;
}
