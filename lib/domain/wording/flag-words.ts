export const FLAGS = [
  'traded-while-stopped',
  'past-drawdown-limit',
  'outsized-loss',
  'wins-often-loses-money',
  'decaying',
  'worse-than-declared',
  'live-below-backtest',
  'wins-rarely-makes-money',
  'depends-on-prior',
  'gone-quiet',
] as const;
export type Flag = (typeof FLAGS)[number];

/** The most worrying first. */
export const FLAG_WORDS: Record<Flag, { label: string; meaning: string }> = {
  'traded-while-stopped': {
    label: 'Traded while stopped',
    meaning: 'A live trade was opened after it was paused or retired.',
  },
  'past-drawdown-limit': {
    label: 'Past its drawdown limit',
    meaning: 'Its running P&L is further below its peak than the limit that a desk head set.',
  },
  'outsized-loss': {
    label: 'Outsized loss',
    meaning: 'In the last 7 days it had its worst day so far, and lost over four times what it usually makes or loses.',
  },
  'wins-often-loses-money': {
    label: 'Wins more often, loses money',
    meaning: 'It wins more often than it loses, yet its net P&L is below zero.',
  },
  decaying: {
    label: 'Decaying',
    meaning: 'Its recent hit rate has run well below its earlier one. This is a prompt to look, and is sometimes luck.',
  },
  'worse-than-declared': {
    label: 'Worse day than declared',
    meaning: 'It has lost more in one day than its declared worst day, so that figure is too low.',
  },
  'live-below-backtest': {
    label: 'Live below backtest',
    meaning: "Its live hit rate is further below its backtest's than luck readily explains.",
  },
  'wins-rarely-makes-money': {
    label: 'Loses more often, makes money',
    meaning: 'It loses more often than it wins, yet its net P&L is above zero.',
  },
  'depends-on-prior': {
    label: 'Depends on the prior',
    meaning: 'P(edge) is above 95% under one prior and not the other, so the record alone does not settle it.',
  },
  'gone-quiet': {
    label: 'Gone quiet',
    meaning: 'It is active, but as of today has had no trade for much longer than usual. Results may be missing.',
  },
};

/** The other flags only qualify the figures. */
export function isWarning(flag: Flag): boolean {
  return flag !== 'wins-rarely-makes-money' && flag !== 'depends-on-prior';
}

/** A review is of the sceptical prior alone, and a flag that comes and goes with the flat one asks for no decision. */
export function isReviewed(flag: Flag): boolean {
  return flag !== 'depends-on-prior';
}
