import type { Digest } from '../../contracts/digests';
import type { Contribution } from '../../contracts/review-money';
import type { Row, Section } from '../../domain/digest/page';
import { formatCount, plural, roundTotal } from '../../domain/wording/format';
import { formatDate, formatTime } from '../../domain/wording/format-time';
import { describeCurrencies, describeTraded, headlineOf, MONEY_WORDS } from '../../domain/wording/money-words';
import { strategyRow } from './rows';

const TRADERS_SHOWN = 10;

/** It follows "closed" or "Net P&L". Null for all time. */
export function describePeriod({ days, since, desk }: Digest): string | null {
  if (!days) return since && `since ${formatTime(since.at, desk.timeZone)}`;
  return days.from === days.to
    ? `on ${formatDate(days.to)}`
    : `from ${formatDate(days.from)} to ${formatDate(days.to)}`;
}

function contributions(of: readonly Contribution[], address: string): Row[] {
  return of.map(({ strategy, netPnl }) => ({
    ...strategyRow(strategy, address),
    figure: { amount: roundTotal(netPnl), currency: strategy.currency, isIndicative: false },
  }));
}

/** With many traders, those in the middle go, so that the largest losses are never the ones left out. */
function byTrader({ traders, days }: Digest, address: string): Section[] {
  if (traders.length < 2) return [];
  const rows = traders.map((trader) => ({
    name: trader.name,
    figure: headlineOf(trader),
    notes: [
      describeCurrencies(trader) ?? [],
      trader.unpriced > 0 ? `${plural(trader.unpriced, 'trade')} had no amount.` : [],
    ].flat(),
  }));
  const between = Math.max(rows.length - TRADERS_SHOWN, 0);
  const url = `${address}/desk${days ? `?from=${days.from}&to=${days.to}` : ''}`;
  const more = between > 0 ? { text: `And ${formatCount(between)} more between these`, url } : undefined;
  return [{ heading: 'By trader', rows: rows.toSpliced(TRADERS_SHOWN / 2, between), more }];
}

/** The total, and whatever else has moved the desk's P&L. */
export function totalSections(digest: Digest): Section[] {
  const { days, since, traded, restated, revalued } = digest;
  const sections: Section[] = [
    {
      heading: days ? 'Net P&L' : since ? MONEY_WORDS.sinceReview : MONEY_WORDS.soFar,
      figure: headlineOf(traded),
      notes: [describeTraded(traded, describePeriod(digest))],
    },
  ];
  if (restated)
    sections.push({
      heading: MONEY_WORDS.restated,
      figure: headlineOf(restated),
      notes: [MONEY_WORDS.whyRestated, describeCurrencies(restated) ?? []].flat(),
    });
  if (revalued)
    sections.push({
      heading: MONEY_WORDS.revalued,
      figure: { amount: roundTotal(revalued.netPnl), currency: revalued.currency, isIndicative: false },
      notes: [MONEY_WORDS.whyRevalued],
    });
  return sections;
}

/** Who made the total, and who lost it. */
export function sourceSections(digest: Digest, address: string): Section[] {
  const largest = (['winners', 'losers'] as const)
    .map((side) => ({ heading: MONEY_WORDS[side], rows: contributions(digest.traded[side], address) }))
    .filter(({ rows }) => rows.length > 0);
  return [...largest, ...byTrader(digest, address)];
}
