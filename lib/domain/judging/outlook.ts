import { MIN_AMOUNTS } from '../../stats/hurdle';
import type { DaySide } from '../../stats/profit';
import { bisect } from '../../stats/search';
import { DECISIVE_EVIDENCE } from '../../stats/thresholds';
import type { Summary } from '../tallies/history';
import { hurdleOf } from './hurdle';
import { LARGE_SUMS, TALLY_COUNTS } from '../tallies/tally';
import { evidenceOf, type Criteria, type Judgement } from './verdict';

/** Further off than this, a verdict is not in sight. */
const HORIZON_TRADES = 100_000;
/** The search goes up to the horizon in steps of about 1%, which is finer than any projection deserves. */
const STEPS = 1024;

export interface Outlook {
  trades: number;
  towards: 'edge' | 'losing';
}

/** The record had the same days come round this many times, which need not be a whole number. */
function repeated(summary: Summary, times: number): Summary {
  const { dailyPnl, clustering } = summary.history;
  const sideOf = ({ days, sum, squares, largest }: DaySide): DaySide => ({
    days: days * times,
    sum: sum * times,
    squares: squares * times,
    largest,
  });
  const { days, ww, wn, nn } = clustering;
  const history = {
    ...summary.history,
    dailyPnl: { gains: sideOf(dailyPnl.gains), losses: sideOf(dailyPnl.losses) },
    clustering: { days: days * times, ww: ww * times, wn: wn * times, nn: nn * times },
  };
  const longer = { ...summary, history };
  for (const name of TALLY_COUNTS) longer[name] *= times;
  for (const name of LARGE_SUMS) longer[name] = BigInt(Math.round(Number(summary[name]) * times));
  return longer;
}

/** How many more trades an unproven record needs if it goes on exactly as it has. Null if no verdict is in sight. */
export function outlookOf(summary: Summary, criteria: Criteria, { verdict, basis }: Judgement): Outlook | null {
  if (verdict !== 'unproven') return null;
  // A few amounts, repeated, would become enough to move break-even: the projection would rest on those few.
  const sourceAfter = (times: number): string => hurdleOf(repeated(summary, times), criteria).breakEvenFrom;
  if (basis === 'hit-rate' && sourceAfter(1) !== sourceAfter(MIN_AMOUNTS)) return null;
  const tradesAt = (step: number): number => Math.ceil(HORIZON_TRADES ** (step / STEPS));
  const verdictAt = (step: number): Outlook['towards'] | undefined => {
    const evidence = evidenceOf(repeated(summary, 1 + tradesAt(step) / summary.trades), criteria, basis);
    return evidence.for >= DECISIVE_EVIDENCE ? 'edge' : evidence.against >= DECISIVE_EVIDENCE ? 'losing' : undefined;
  };
  const towards = verdictAt(STEPS);
  return towards ? { trades: tradesAt(bisect((step) => verdictAt(step) === towards, -1, STEPS)), towards } : null;
}
