import { deflated, designEffect } from '../stats/clustering';
import { hitRateEvidence, type Evidence } from '../stats/evidence';
import { daysIn, profitEvidence, type DaySide } from '../stats/profit';
import { bisect } from '../stats/search';
import { DECISIVE_EVIDENCE } from '../stats/thresholds';
import type { Summary } from './history';
import { toApproximate } from './money';
import { declaredWorstDay, type Criteria, type Judgement } from './verdict';
import { MIN_OBSERVATIONS } from './verdict-words';

/** Further off than this, a verdict is not in sight. */
const HORIZON_TRADES = 100_000;
/** The search goes up to the horizon in steps of about 1%, which is finer than any projection deserves. */
const STEPS = 1024;

export interface Outlook {
  trades: number;
  towards: 'edge' | 'losing';
}

/** The record after some more trades. */
type Projection = (trades: number) => { observations: number; evidence: Evidence };

function projectHitRate(summary: Summary, { breakEven }: Criteria, rate: number): Projection {
  const { wins, losses, scratches, history } = summary;
  const effect = designEffect(summary, history.clustering);
  return (trades) => {
    const more = (trades * (wins + losses)) / (wins + losses + scratches);
    const counts = { wins: wins + more * rate, losses: losses + more * (1 - rate) };
    return { observations: wins + losses + more, evidence: hitRateEvidence(deflated(counts, effect), breakEven) };
  };
}

/** The P&L so far had its trades won at this rate, but never further from zero, or across it, than it really is. */
function pnlAtRate({ grossWin, grossLoss, pricedWins, pricedLosses, netPnl }: Summary, rate: number): number {
  const [win, loss] = [toApproximate(grossWin) / pricedWins, toApproximate(grossLoss) / pricedLosses];
  const shrunk = (pricedWins + pricedLosses) * (rate * (win || loss || 0) - (1 - rate) * (loss || win || 0));
  const real = toApproximate(netPnl);
  return Math.min(Math.max(shrunk, Math.min(real, 0)), Math.max(real, 0));
}

/** Days to come swing as widely as those so far, around the mean that the rate implies. */
function projectProfit(summary: Summary, criteria: Criteria, rate: number): Projection {
  const { dailyPnl } = summary.history;
  const { gains, losses } = dailyPnl;
  const swing = gains.sum + losses.sum;
  const net = pnlAtRate(summary, rate);
  const grown = (side: DaySide, sum: number): DaySide => {
    const like = side.days > 0 ? side : { days: daysIn(dailyPnl), sum: swing, squares: gains.squares + losses.squares };
    return {
      largest: side.largest,
      days: side.days + (sum * like.days) / like.sum,
      sum: side.sum + sum,
      squares: side.squares + (sum * like.squares) / like.sum,
    };
  };
  return (trades) => {
    const growth = trades / (summary.wins + summary.losses + summary.scratches);
    const projected = {
      gains: grown(gains, (growth * (swing + net)) / 2),
      losses: grown(losses, (growth * (swing - net)) / 2),
    };
    return {
      observations: daysIn(dailyPnl) * (1 + growth),
      evidence: profitEvidence(projected, declaredWorstDay(criteria)),
    };
  };
}

/** About how many more trades until a verdict if the shrunk rate holds. Null if it has one, or none is in sight. */
export function outlookOf(
  summary: Summary,
  criteria: Criteria,
  judgement: Judgement,
  shrunkRate: number,
): Outlook | null {
  const isOpen = judgement.verdict === 'too-early' || judgement.verdict === 'unproven';
  if (!isOpen || judgement.observations === 0 || summary.wins + summary.losses === 0) return null;
  const project = (judgement.basis === 'profit' ? projectProfit : projectHitRate)(summary, criteria, shrunkRate);
  const tradesAt = (step: number): number => Math.ceil(HORIZON_TRADES ** (step / STEPS));
  const verdictAt = (step: number): Outlook['towards'] | undefined => {
    const { observations, evidence } = project(tradesAt(step));
    if (observations < MIN_OBSERVATIONS) return undefined;
    return evidence.for >= DECISIVE_EVIDENCE ? 'edge' : evidence.against >= DECISIVE_EVIDENCE ? 'losing' : undefined;
  };
  const towards = verdictAt(STEPS);
  return towards ? { trades: tradesAt(bisect((step) => verdictAt(step) === towards, -1, STEPS)), towards } : null;
}
