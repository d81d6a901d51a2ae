import { designEffect } from '../../stats/clustering';
import { isDecaying } from '../../stats/decay';
import type { Estimate } from '../../stats/posterior';
import { probabilityOfShortfall } from '../../stats/shortfall';
import { CONVINCING } from '../../stats/thresholds';
import type { Day } from '../time/calendar';
import { FLAGS, isWarning, type Flag } from '../wording/flag-words';
import type { History, Summary } from '../tallies/history';
import type { PriorName, Status, Strategy } from '../ledger/strategy';
import type { Stage } from '../ledger/trade';
import { basisOf, MIN_OBSERVATIONS, type Verdict } from '../wording/verdict-words';

const QUIET_DAYS = 7;
const QUIET_GAPS = 5;

interface Flagged {
  strategy: Pick<Strategy, 'worstDay' | 'status'>;
  stage: Stage;
  /** The period on show. */
  summary: Summary;
  estimates: Record<PriorName, Estimate>;
  /** Decay, silence and the backtest describe the strategy as it is now, so they use its whole records. */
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

export function flagsOf({ strategy, stage, summary, estimates, records, today }: Flagged): Flag[] {
  const { [stage]: whole, live, backtest } = records;
  // A few amounts say nothing of what the whole record has made.
  const isTelling = decided(summary) >= MIN_OBSERVATIONS && basisOf(summary) === 'profit';
  const margin = isTelling ? summary.wins / decided(summary) - 0.5 : 0;
  // A paper record is meant to stop once the strategy has gone live.
  const isExpectedToTrade = strategy.status === 'active' && (stage === 'live' || (stage === 'paper' && !live));
  const raised: Record<Flag, unknown> = {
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
  return FLAGS.filter((flag) => raised[flag]);
}

/** Something that a desk head should act on. A paused or retired strategy has been acted on already. */
export function needsAttention(status: Status, verdict: Verdict, flags: readonly Flag[]): boolean {
  const awaitsAction = verdict === 'losing' || verdict === 'needs-limit' || verdict === 'needs-amounts';
  return status === 'active' && (awaitsAction || flags.some(isWarning));
}
