import type { ReactElement } from 'react';
import { percentOfRate } from '@/lib/domain/wording/percent';
import { fittedAxis, type Span } from './axis';
import { ChartFrame } from './chart-frame';
import { GUIDE, Plot, type Dot } from './plot';
import type { Series } from './series';

interface DensityPlotProps {
  summary: string;
  span: Span;
  peak: number;
  breakEven: number;
  /** The first is shaded above break-even, so that its P(edge) can be seen as an area. */
  curves: readonly (Series & { dots: readonly Dot[] })[];
}

function beyond(dots: readonly Dot[], mark: number): readonly Dot[] {
  const index = dots.findIndex(([rate]) => rate >= mark);
  const [left, right] = [dots[index - 1], dots[index]];
  if (!left || !right) return right ? dots : [];
  return [[mark, left[1] + ((right[1] - left[1]) * (mark - left[0])) / (right[0] - left[0])], ...dots.slice(index)];
}

export function DensityPlot({ summary, span, peak, breakEven, curves }: DensityPlotProps): ReactElement {
  const top = 1.05 * peak;
  const mark = {
    label: 'Break-even',
    look: GUIDE,
    dots: [
      [breakEven, 0],
      [breakEven, top],
    ] as const,
  };
  return (
    <ChartFrame
      summary={summary}
      xLabel="True hit rate"
      legend={[...curves, mark, { label: 'P(edge)', colour: 'var(--color-accent)' }]}
    >
      <Plot
        x={{ ...fittedAxis(span), format: (tick) => `${percentOfRate(tick)}%` }}
        y={{ domain: [0, top] }}
        lines={[mark, ...curves]}
        shaded={beyond(curves[0]?.dots ?? [], breakEven)}
      />
    </ChartFrame>
  );
}
