import { designEffect } from '../../stats/clustering';
import { isDecaying } from '../../stats/decay';
import type { Estimate } from '../../stats/posterior';
import { probabilityOfShortfall } from '../../stats/shortfall';
import { CONVINCING } from '../../stats/thresholds';
import type { Money } from '../money/money';
import type { Day } from '../time/calendar';
import { FLAGS, isWarning, type Flag } from '../wording/flag-words';
import { noHistory, type History, type Summary } from '../tallies/history';
import type { PriorName, Status, Strategy } from '../ledger/strategy';
import type { Stage } from '../ledger/trade';
import { basisOf, MIN_OBSERVATIONS, type Verdict } from '../wording/verdict-words';

const QUIET_DAYS = 7;
const QUIET_GAPS = 5;
const OUTSIZED_FOR_DAYS = 7;
const NO_HISTORY = noHistory();

interface Flagged {
  strategy: Pick<Strategy, 'worstDay' | 'drawdownLimit' | 'status'> & { stoppedAt: bigint | null };
  stage: Stage;
  /** The period on show. */
  summary: Summary;
  estimates: Record<PriorName, Estimate>;
  /** Flags that describe the strategy as it is now, such as decay and silence, use its whole records. */
  records: Partial<Record<Stage, Summary>>;
  today: Day;
}

function hasGoneQuiet({ tradingDays, firstDay, lastDay }: History, today: Day): boolean {
  const usualGap = tradingDays > 1 ? (lastDay - firstDay) / (tradingDays - 1) : 0;
  return today - lastDay >= Math.max(QUIET_DAYS, QUIET_GAPS * usualGap);
}

function decided(summary: Summary | undefined): number {
  return summary ? summary.wins + summary.losses : 0;
}

/** What raised a flag. */
export interface Cause {
  /**
   * When the latest trade since the stop was opened; or the last close of the day of the outsized loss, or of the day
   * of the peak from which the drawdown is measured.
   */
  at: number;
  /** The size of that loss or drawdown. */
  amount: Money | null;
}

export type Causes = Record<'traded-while-stopped' | 'past-drawdown-limit' | 'outsized-loss', Cause | null>;

/** The flags that a particular day or trade raises, each null unless it is raised. */
export function causesOf({ strategy, stage, records, today }: Omit<Flagged, 'summary' | 'estimates'>): Causes {
  const { stoppedAt, drawdownLimit } = strategy;
  const { lastOpenedAt, drawdown, peakAt, outsizedDay, outsizedAt, outsizedLoss } =
    records[stage]?.history ?? NO_HISTORY;
  const hasTraded = stage === 'live' && stoppedAt !== null && lastOpenedAt > stoppedAt;
  const isPastLimit = drawdownLimit !== null && drawdown > drawdownLimit;
  const isRecent = outsizedLoss > 0n && today - outsizedDay < OUTSIZED_FOR_DAYS;
  return {
    'traded-while-stopped': hasTraded ? { at: lastOpenedAt, amount: null } : null,
    'past-drawdown-limit': isPastLimit ? { at: peakAt, amount: drawdown } : null,
    'outsized-loss': isRecent ? { at: outsizedAt, amount: outsizedLoss } : null,
  };
}

export function flagsOf({ strategy, stage, summary, estimates, records, today }: Flagged): Flag[] {
  const { [stage]: whole, live, backtest } = records;
  // A few amounts say nothing of what the whole record has made.
  const isTelling = decided(summary) >= MIN_OBSERVATIONS && basisOf(summary) === 'profit';
  const margin = isTelling ? summary.wins / decided(summary) - 0.5 : 0;
  // A paper record is meant to stop once the strategy has gone live.
  const isExpectedToTrade = strategy.status === 'active' && (stage === 'live' || (stage === 'paper' && !live));
  const causes: Partial<Record<Flag, Cause | null>> = causesOf({ strategy, stage, records, today });
  const raised: Record<Exclude<Flag, keyof Causes>, unknown> & Partial<Record<Flag, unknown>> = {
    'wins-often-loses-money': margin > 0 && summary.netPnl < 0n,
    'wins-rarely-makes-money': margin < 0 && summary.netPnl > 0n,
    'depends-on-prior': estimates.flat.pEdge > CONVINCING !== estimates.sceptical.pEdge > CONVINCING,
    'worse-than-declared': strategy.worstDay !== null && summary.history.worstDay > strategy.worstDay,
    decaying: whole && isDecaying(whole.history.decay, designEffect(whole, whole.history.clustering)),
    'live-below-backtest':
      stage === 'live' &&
      live &&
      backtest &&
      decided(live) * decided(backtest) > 0 &&
      probabilityOfShortfall(live, backtest) > CONVINCING,
    'gone-quiet': isExpectedToTrade && whole && hasGoneQuiet(whole.history, today),
  };
  return FLAGS.filter((flag) => raised[flag] ?? causes[flag]);
}

/** Something that a desk head should act on. A paused or retired strategy has been, unless it still trades. */
export function needsAttention(status: Status, verdict: Verdict, flags: readonly Flag[]): boolean {
  const awaitsAction = verdict === 'losing' || verdict === 'needs-limit' || verdict === 'needs-amounts';
  return status === 'active' ? awaitsAction || flags.some(isWarning) : flags.includes('traded-while-stopped');
}
