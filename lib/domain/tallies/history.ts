import { addToClustering, noClustering, type Clustering } from '../../stats/clustering';
import { addToDecay, noDecay, type Decay } from '../../stats/decay';
import { addDayPnl, noDailyPnl, type DailyPnl } from '../../stats/profit';
import type { Day } from '../time/calendar';
import { forEachOutcome } from './marks';
import { larger, toApproximate, type Money } from '../money/money';
import type { Swing } from './swing';
import type { DayTally, Tally } from './tally';

/** What a record's days show that no plain sum can. It is built a day at a time, oldest first. */
export interface History {
  tradingDays: number;
  firstDay: Day;
  lastDay: Day;
  lastClosedAt: number;
  /** Positions so far, each counting for less as it ages. */
  recentPositions: number;
  dailyPnl: DailyPnl;
  clustering: Clustering;
  decay: Decay;
  /** The size of the largest losing day. */
  worstDay: Money;
  /** How far the running P&L is below its peak, and the furthest that it has been after any trade. */
  drawdown: Money;
  maxDrawdown: Money;
  /** The last close of the latest day on which the running P&L was at its peak. */
  peakAt: number;
  /** The latest outsized losing day, its last close and its size. The size is zero if there has been none. */
  outsizedDay: Day;
  outsizedAt: number;
  outsizedLoss: Money;
  /** The latest open time of any trade, taking the close of one that has none. */
  lastOpenedAt: number;
}

/** All that the figures of a record, or of a period of one, are worked out from. */
export interface Summary extends Tally {
  history: History;
}

export interface RecordTally extends Summary {
  /** The history without its last day, so that a trade on that day need not go back over the others. */
  earlier: History;
}

const PACE_MEMORY_DAYS = 90;
const DAYS_BEFORE_OUTSIZED = 20;
const OUTSIZED_MULTIPLE = 4;

export function noHistory(): History {
  const sums = { dailyPnl: noDailyPnl(), clustering: noClustering(), decay: noDecay() };
  return {
    tradingDays: 0,
    firstDay: 0,
    lastDay: 0,
    lastClosedAt: 0,
    recentPositions: 0,
    ...sums,
    worstDay: 0n,
    drawdown: 0n,
    maxDrawdown: 0n,
    peakAt: 0,
    outsizedDay: 0,
    outsizedAt: 0,
    outsizedLoss: 0n,
    lastOpenedAt: 0,
  };
}

function copyOf(history: History): History {
  const { dailyPnl, clustering, decay } = history;
  return {
    ...history,
    dailyPnl: { gains: { ...dailyPnl.gains }, losses: { ...dailyPnl.losses } },
    clustering: { ...clustering },
    decay: { ...decay },
  };
}

/** Logarithms differ in their last digit between machines, which must not look like a damaged tally. */
function steady(value: number): number {
  return Math.round(value * 1e9) / 1e9;
}

function addToTrends(history: History, { day, wins, losses, scratches, marks }: DayTally): void {
  const faded =
    history.tradingDays > 0 ? history.recentPositions * Math.exp((history.lastDay - day) / PACE_MEMORY_DAYS) : 0;
  history.recentPositions = steady(faded) + wins + losses + scratches;
  forEachOutcome(marks, (isWin) => addToDecay(history.decay, isWin));
  history.decay.score = steady(history.decay.score);
}

/** Larger than every earlier day's loss, and than four times the earlier days' root mean square. */
function isOutsized(loss: Money, { tradingDays, worstDay, dailyPnl: { gains, losses } }: History): boolean {
  if (tradingDays < DAYS_BEFORE_OUTSIZED || loss <= worstDay) return false;
  return toApproximate(loss) > OUTSIZED_MULTIPLE * Math.sqrt((gains.squares + losses.squares) / tradingDays);
}

/** The history must not have this day yet. */
function addToWarnings(history: History, { day, netPnl, high, lastClosedAt, lastOpenedAt }: DayTally): void {
  history.lastOpenedAt = Math.max(history.lastOpenedAt, lastOpenedAt);
  // A day that only falls from a peak is not the day of that peak.
  if (history.tradingDays === 0 || (high > 0n && high >= history.drawdown)) history.peakAt = lastClosedAt;
  if (netPnl >= 0n || !isOutsized(-netPnl, history)) return;
  history.outsizedDay = day;
  history.outsizedAt = lastClosedAt;
  history.outsizedLoss = -netPnl;
}

/** All but the trends and the warnings, which describe a whole record and not a period of one. */
export function addDay(
  history: History,
  tally: Pick<DayTally, 'day' | 'lastClosedAt' | 'wins' | 'losses' | 'netPnl' | keyof Swing>,
  pnl: number = toApproximate(tally.netPnl),
): void {
  const { day, netPnl } = tally;
  if (history.tradingDays++ === 0) history.firstDay = day;
  history.lastDay = day;
  history.lastClosedAt = tally.lastClosedAt;
  addDayPnl(history.dailyPnl, pnl);
  addToClustering(history.clustering, tally);
  history.maxDrawdown = larger(history.maxDrawdown, larger(history.drawdown - tally.low, tally.fall));
  history.drawdown = larger(history.drawdown, tally.high) - netPnl;
  if (pnl >= 0) return;
  // Exact arithmetic is slow, so it only settles what the approximate figure cannot.
  if (-pnl === history.dailyPnl.losses.largest && -netPnl > history.worstDay) history.worstDay = -netPnl;
}

/** Carries a history on through later days, oldest first. */
export function extendHistory(start: History, days: readonly DayTally[]): Pick<RecordTally, 'history' | 'earlier'> {
  const history = copyOf(start);
  let earlier = start;
  for (const day of days) {
    if (day === days.at(-1)) earlier = copyOf(history);
    addToTrends(history, day);
    addToWarnings(history, day);
    addDay(history, day);
  }
  return { history, earlier };
}

/** Positions a week, with the last three months counting most. */
export function weeklyPace({ recentPositions, firstDay, lastDay }: History, today: Day): number {
  const fade = (days: number): number => Math.exp(-days / PACE_MEMORY_DAYS);
  const now = Math.max(today, lastDay);
  return (7 * recentPositions * fade(now - lastDay) * (1 - fade(1))) / (1 - fade(now - firstDay + 1));
}
