import clsx from 'clsx';
import type { ReactElement } from 'react';
import { wordFigures, type FigureLabel, type Figures } from '@/components/verdict/figure-wording';

const SHOWN: FigureLabel[] = [
  'Verdict',
  'W-L-S',
  'Shrunk hit rate',
  'Break-even',
  'P(edge)',
  'P(profitable)',
  'Net P&L',
];

interface FigureListProps {
  figures: Figures;
  currency: string;
  className: string;
}

export function FigureList({ figures, currency, className }: FigureListProps): ReactElement {
  const words = wordFigures(figures, currency);
  return (
    <dl className={clsx('gap-x-5 gap-y-2 tabular-nums', className)}>
      {SHOWN.map((label) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd>{words[label]}</dd>
        </div>
      ))}
    </dl>
  );
}
