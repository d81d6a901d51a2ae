import { duringPeriod } from '@/components/period/period-wording';
import type { RecordParams } from '@/lib/client/addresses/strategy-params';
import type { Total, TraderResults } from '@/lib/contracts/totals';
import type { ToDate } from '@/lib/domain/totals/to-date';
import { formatAmount, formatList, roundTotal } from '@/lib/domain/wording/format';

export const TO_DATE_LABELS: Record<ToDate, string> = {
  day: 'Today',
  week: 'This week',
  month: 'This month',
  year: 'This year',
};

export const TO_DATE = Object.keys(TO_DATE_LABELS) as ToDate[];

export function periodLabel({ from, to }: RecordParams): string {
  return from || to ? 'Chosen dates' : 'All time';
}

/** The currencies that are in the converted total. */
export function countedIn({ netPnl, converted }: Total): string[] {
  return Object.keys(netPnl).filter((currency) => !converted.leftOut.includes(currency));
}

export function isIndicative(total: Total): boolean {
  return countedIn(total).some((currency) => currency !== total.converted.currency);
}

export function sizeInWords(amount: string, currency: string): string {
  return `${formatAmount(roundTotal(amount.replace('-', '')))} ${currency}`;
}

function madeOrLost(amount: string, currency: string, about = false): string {
  return `${amount.startsWith('-') ? 'lost' : 'made'} ${about ? 'about ' : ''}${sizeInWords(amount, currency)}`;
}

/** `made about 1,200.00 USD and lost 5,000.00 JPY`: the converted total, and each currency that it leaves out. */
function resultInWords(total: Total): string {
  const { netPnl, converted } = total;
  const apart = converted.leftOut.map((currency) => madeOrLost(netPnl[currency] as string, currency));
  const together = madeOrLost(converted.netPnl, converted.currency, isIndicative(total));
  return formatList(countedIn(total).length > 0 ? [together, ...apart] : apart);
}

const AT_STAGE = { live: '', paper: ' on paper', backtest: ' in backtests' };

export function describeTotal(subject: string, total: Total, params: RecordParams): string {
  const when = AT_STAGE[params.stage] + duringPeriod(params);
  if (total.trades === 0) return `${subject} closed no trade${when}.`;
  if (total.trades === total.unpriced) return `${subject} closed no trade with an amount${when}.`;
  return `${subject} ${resultInWords(total)}${when || ' in all'}.`;
}

/** The traders come largest total first. Nobody is named while a missing rate leaves the order in doubt. */
export function describeLeaders(traders: readonly TraderResults[]): string {
  const people = traders.filter(({ ownerId, trades }) => ownerId !== null && trades > 0);
  if (people.length < 2 || people.some(({ converted }) => converted.leftOut.length > 0)) return '';
  const [best, worst] = [people[0], people.at(-1)] as [TraderResults, TraderResults];
  const isAlone = ({ converted }: TraderResults): boolean =>
    people.filter((other) => other.converted.netPnl === converted.netPnl).length === 1;
  const clauses = [
    Number(best.converted.netPnl) > 0 && isAlone(best) && `${best.name} made the most`,
    Number(worst.converted.netPnl) < 0 && isAlone(worst) && `${worst.name} lost the most`,
  ].filter(Boolean);
  return clauses.length > 0 ? `Of the traders, ${clauses.join(', and ')}.` : '';
}
