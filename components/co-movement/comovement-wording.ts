import type { Comovement } from '@/lib/contracts/series';
import { formatCount, formatRate, plural } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';

export type Relation = keyof Comovement['shares'];
export type Share = Comovement['shares'][Relation];
type Shares = Pick<Comovement, 'shares'>;

export const NOTATION: Record<Relation, string> = {
  aUp: 'P(A up)',
  aDown: 'P(A down)',
  bUp: 'P(B up)',
  bUpGivenAUp: 'P(B up | A up)',
  bDownGivenAUp: 'P(B down | A up)',
  bUpGivenADown: 'P(B up | A down)',
  bDownGivenADown: 'P(B down | A down)',
  aUpGivenBUp: 'P(A up | B up)',
  aUpGivenBDown: 'P(A up | B down)',
};

export function rateOf(share: Share): string {
  return share ? formatRate(share.p) : 'no data';
}

export function countOf(share: Share): string {
  return `${formatCount(share?.count ?? 0)} of ${formatCount(share?.of ?? 0)}`;
}

type Link = 'together' | 'opposite' | 'unclear' | 'untested';

/** B's up days are held against its down days, which share no data. A link is claimed only if the intervals part. */
export function linkOf({ shares: { aUpGivenBUp: up, aUpGivenBDown: down } }: Shares): Link {
  if (!up || !down) return 'untested';
  if (up.low > down.high) return 'together';
  return up.high < down.low ? 'opposite' : 'unclear';
}

const OVERLAP = 'The intervals overlap, so luck may explain any gap.';

export function describeAnswer({ a, b, lag, shares }: Comovement): string {
  if (!shares.aUp) return 'There is no day on which both moved, so there is nothing to count.';
  if (!shares.aUpGivenBUp) return `${b.name} was never up on these days, so there is no data for P(A up | B up).`;
  const when = lag ? 'On the day after' : 'When';
  return `${when} ${b.name} was up, ${a.name} was up ${rateOf(shares.aUpGivenBUp)} of the time, against ${rateOf(shares.aUp)} over all the days counted.`;
}

export function describeLink(comovement: Shares): string {
  return {
    together: 'A was up more often with B up than with B down, by more than luck readily explains.',
    opposite: 'A was up less often with B up than with B down, by more than luck readily explains.',
    unclear: `These days show no clear link. ${OVERLAP}`,
    untested: 'A link can be judged only once B has both up days and down days.',
  }[linkOf(comovement)];
}

export function answerAboutMarket(comovement: Shares): string {
  const { aUpGivenBDown, bDownGivenADown } = comovement.shares;
  const mostlyLosesWhenDown = (aUpGivenBDown?.high ?? 1) < 0.5;
  return {
    together: mostlyLosesWhenDown
      ? 'It leans that way. It wins more often when the market is up, and loses on most days when it is down.'
      : `It wins more often when the market is up${aUpGivenBDown?.count ? ', though not only then' : ''}. The market was down on ${countOf(bDownGivenADown)} losing days.`,
    opposite: 'No. It wins more often when the market is down.',
    unclear: `These days do not show that it does. ${OVERLAP}`,
    untested: 'Too few days to say. It needs trades on days when the market rose and on days when it fell.',
  }[linkOf(comovement)];
}

export function answerAboutPair(comovement: Shares): string {
  return {
    together: 'They tend to. Each wins more often when the other does, so holding both spreads the risk less.',
    opposite: 'No. Each wins more often when the other loses.',
    unclear: `These days do not show that they do. ${OVERLAP}`,
    untested: 'Too few shared days to say. The second needs both winning and losing days among them.',
  }[linkOf(comovement)];
}

export function describeDays({ shares, flatDays, unpairedDays, firstDate, lastDate }: Comovement): string {
  return [
    `${plural(shares.aUp?.of ?? 0, 'day')} counted from ${formatDate(firstDate)} to ${formatDate(lastDate)}.`,
    flatDays > 0 ? `${plural(flatDays, 'flat day')} left out, on which one or both did not move.` : 'No flat days.',
    unpairedDays > 0 && `${plural(unpairedDays, 'day')} left out for lack of a move in one or the other.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeSide({ name, column }: Comovement['a']): string {
  return column === null ? `${name}, by its daily P&L` : `${name}, by its ${column} column`;
}
