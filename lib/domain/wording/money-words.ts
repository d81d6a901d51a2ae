import { formatCount, formatList, formatPnl, plural, roundTotal } from './format';

interface Total {
  netPnl: Record<string, string>;
  converted: { currency: string; netPnl: string; leftOut: readonly string[] };
}

export interface Headline {
  amount: string;
  currency: string;
  isIndicative: boolean;
}

/** The exact amount if it is all in one currency, and otherwise the indicative one in the desk's. */
export function headlineOf({ netPnl, converted }: Total): Headline {
  const [only, ...others] = Object.entries(netPnl);
  if (only && others.length === 0) return { amount: roundTotal(only[1]), currency: only[0], isIndicative: false };
  return { amount: roundTotal(converted.netPnl), currency: converted.currency, isIndicative: only !== undefined };
}

/** What the headline does not say. Null if it says everything. */
export function describeCurrencies({ netPnl, converted }: Total): string | null {
  const amounts = Object.entries(netPnl).map(([currency, amount]) => `${formatPnl(amount)} ${currency}`);
  const { currency, leftOut } = converted;
  if (amounts.length === 0) return null;
  if (amounts.length === 1)
    return currency in netPnl || leftOut.length > 0
      ? null
      : `About ${formatPnl(roundTotal(converted.netPnl))} ${currency}.`;
  const missing = leftOut.length > 0 ? ` The total leaves out ${formatList(leftOut)}: no rate has been set.` : '';
  return `Exactly ${formatList(amounts)}.${missing}`;
}

/** `when` follows "closed", as "since 3 Mar 2025" does. */
export function describeTraded(traded: Total & { trades: number; unpriced: number }, when: string | null): string {
  const { trades, unpriced } = traded;
  return [
    `${trades === 0 ? 'No live trade has' : plural(trades, 'live trade')} closed${when ? ` ${when}` : ''}.`,
    unpriced > 0 ? `${formatCount(unpriced)} had no amount.` : [],
    describeCurrencies(traded) ?? [],
  ]
    .flat()
    .join(' ');
}

export const MONEY_WORDS = {
  sinceReview: 'Net P&L since the review',
  soFar: 'Net P&L so far',
  winners: 'Largest winners',
  losers: 'Largest losers',
  restated: 'Changes to earlier P&L',
  whyRestated:
    'Not in the figure above. Trades from before the review have since been added, corrected, moved or voided.',
  revalued: 'Changes of exchange rate',
  whyRevalued:
    'Not in the figures above. Rates set or removed since the review have moved the desk’s total for earlier trades by this much.',
} as const;
