import type { KeptFigures } from '@/lib/contracts/kept';
import type { Standing } from '@/lib/contracts/standings';
import {
  formatInterval,
  formatPnl,
  formatProbability,
  formatRate,
  formatRecord,
  NO_FIGURE,
  roundTotal,
} from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import { labelOf } from '@/lib/domain/wording/verdict-words';

export const FIGURE_LABELS = [
  'W-L-S',
  'Raw hit rate',
  'Shrunk hit rate',
  '95% interval',
  'Break-even',
  'P(edge)',
  'P(profitable)',
  'Net P&L',
] as const;
export type FigureLabel = 'Verdict' | (typeof FIGURE_LABELS)[number];

export type Figures = Omit<KeptFigures, 'rank' | 'pEdgeFlat'>;

/** The figures that a decision or a frozen review keeps, by label and in words. */
export function wordFigures(figures: Figures, currency: string): Record<FigureLabel, string> {
  // With no win or loss, a posterior is only the prior, and would pass for a finding.
  const onceDecided = (figure: string): string => (figures.rawHitRate === null ? NO_FIGURE : figure);
  return {
    Verdict: labelOf(figures),
    'W-L-S': formatRecord(figures),
    'Raw hit rate': figures.rawHitRate === null ? NO_FIGURE : formatRate(figures.rawHitRate),
    'Shrunk hit rate': onceDecided(formatRate(figures.shrunkHitRate)),
    '95% interval': onceDecided(formatInterval(figures)),
    'Break-even': onceDecided(formatRate(figures.breakEven)),
    'P(edge)': onceDecided(formatProbability(figures.pEdge)),
    'P(profitable)': figures.pProfitable === null ? NO_FIGURE : formatProbability(figures.pProfitable),
    'Net P&L': hasAmounts(figures) ? `${formatPnl(roundTotal(figures.netPnl))} ${currency}` : NO_FIGURE,
  };
}

export function figuresOf(standing: Standing, posterior: Standing['sceptical']): Figures {
  return { ...standing, ...posterior, shrunkHitRate: posterior.mean };
}
