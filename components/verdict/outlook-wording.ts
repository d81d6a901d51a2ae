import type { Standing } from '@/lib/contracts/standings';
import { plural } from '@/lib/domain/format';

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
export function outlookSentence({
  verdict,
  observations,
  outlook,
}: Pick<Standing, 'verdict' | 'observations' | 'outlook'>): string | null {
  if ((verdict !== 'unproven' && verdict !== 'too-early') || observations === 0) return null;
  if (!outlook)
    return 'If its shrunk hit rate holds, no verdict is in sight: it would stay too close to breaking even.';
  const { trades, weeks, towards } = outlook;
  const goal = towards === 'edge' ? 'showing an edge' : 'showing that it is losing';
  const wait = `If its shrunk hit rate holds, ${goal} would take about ${plural(Number(trades.toPrecision(2)), 'more trade')}`;
  if (weeks === null) return `${wait}. It has no current pace to turn that into a time.`;
  const advice = weeks / WEEKS_A_YEAR > TOO_MANY_YEARS ? ' Waiting is unlikely to settle it.' : '';
  return `${wait}, ${formatWait(weeks)} at its current pace.${advice}`;
}
