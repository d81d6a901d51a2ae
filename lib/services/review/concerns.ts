import type { Decision } from '../../contracts/decisions';
import type { Kept } from '../../contracts/kept';
import type { LeaderboardRow } from '../../contracts/leaderboard';
import type { FlagCause } from '../../contracts/reviews';
import { causesOf, needsAttention, type Causes } from '../../domain/judging/flags';
import { parseDecimal, toDecimalOrNull, type Money } from '../../domain/money/money';
import { timeToIso, type Calendar, type Day } from '../../domain/time/calendar';
import { isWarning, type Flag } from '../../domain/wording/flag-words';
import type { StrategyRecords } from '../standings/strategy-records';

/** The day or trade behind each live flag that has one. */
export function flagCausesOf({ strategy, tallies }: StrategyRecords, today: Day): FlagCause[] {
  const causes = causesOf({ strategy, stage: 'live', records: tallies, today });
  return (Object.keys(causes) as (keyof Causes)[]).flatMap((flag) => {
    const cause = causes[flag];
    return cause ? { flag, at: timeToIso(cause.at), amount: toDecimalOrNull(cause.amount) } : [];
  });
}

/** A live record as it stands. */
export interface Flagged {
  row: LeaderboardRow;
  causes: FlagCause[];
}

function lostSince({ figures }: Kept, row: LeaderboardRow): Money {
  return (parseDecimal(figures.netPnl) as Money) - (parseDecimal(row.netPnl) as Money);
}

/** The flags that were not there when some figures were kept, or that a later day or trade has raised again. */
export function flagsSince({ row, causes }: Flagged, was: Kept | undefined, at: number, calendar: Calendar): Flag[] {
  if (!was) return row.flags;
  const raisedAgain = causes.filter((cause) => {
    const raisedAt = Date.parse(cause.at);
    if (raisedAt < at) return false;
    if (cause.amount === null || calendar.dayOf(raisedAt) > calendar.dayOf(at)) return true;
    // A loss is dated at its day's last close, which any later trade moves. It is news only if most of it came later.
    return 2n * lostSince(was, row) > (parseDecimal(cause.amount) as Money);
  });
  return row.flags.filter((flag) => !was.flags.includes(flag) || raisedAgain.some((cause) => cause.flag === flag));
}

/**
 * What it has lost since a decision, if that is more than the decision can have allowed for: its declared worst day,
 * its drawdown limit, or a quarter of its deepest drawdown until then.
 */
export function materialLossSince(decision: Decision, row: LeaderboardRow): Money | null {
  const lost = lostSince(decision, row);
  const deepest = parseDecimal(decision.figures.maxDrawdown ?? '0') as Money;
  const limits = [row.worstDay, row.drawdownLimit].flatMap((limit) => parseDecimal(limit ?? '') ?? []);
  return [deepest / 4n, ...limits].some((bar) => lost > bar) ? lost : null;
}

/** It needs attention, and no decision has been made in sight of the same verdict, warnings and losses. */
export function needsDecision(now: Flagged, latest: Decision | undefined, calendar: Calendar): boolean {
  const { row } = now;
  if (!needsAttention(row.status, row.verdict, row.flags)) return false;
  if (latest?.figures.verdict !== row.verdict || materialLossSince(latest, row) !== null) return true;
  return flagsSince(now, latest, Date.parse(latest.at) + 1, calendar).some(isWarning);
}
