'use client';
import type { ReactElement } from 'react';
import { ComposedChart, Line, ReferenceArea, ReferenceLine, XAxis, YAxis } from 'recharts';
import { formatSetRate } from '@/lib/domain/wording/format';
import type { Beta } from '@/lib/stats/beta';
import { density } from '@/lib/stats/density';
import { fittedAxis, spanOf } from './axis';
import { ratesToSample, windowOn } from './beta-grid';
import { ChartFrame } from './chart-frame';
import { CHART, LINE, REFERENCE, REFERENCE_LABEL, strokeOf, X_AXIS, Y_AXIS } from './chart-style';
import { LOOKS, SHADE_OPACITY } from './series';

const BINS = 50;
const BREAK_EVEN = 0.5;
const CURVE = { label: 'Desk prior', look: LOOKS.main };
const BARS = { label: 'Number of strategies with that raw hit rate', colour: 'var(--color-ink)' };

function histogramOf(rates: readonly number[]): { from: number; to: number; count: number }[] {
  const bins = Array.from({ length: BINS }, (_, bin) => {
    const [from, to] = [bin / BINS, (bin + 1) / BINS];
    return { from, to, count: rates.filter((rate) => rate >= from && (rate < to || to === 1)).length };
  });
  return bins.filter(({ count }) => count > 0);
}

interface DeskPriorChartProps {
  summary: string;
  prior: Beta;
  rates: readonly number[];
}

/** The curve is scaled to cover the same area as the bars. */
export function DeskPriorChart({ summary, prior, rates }: DeskPriorChartProps): ReactElement {
  const bars = histogramOf(rates);
  const span = spanOf([...windowOn([prior], BREAK_EVEN), ...bars.flatMap(({ from, to }) => [from, to])]);
  const curve = ratesToSample(span, [prior], [])
    .map((rate) => ({ rate, count: (density(prior, rate) * rates.length) / BINS }))
    .filter(({ count }) => Number.isFinite(count));
  const [, peak] = spanOf([...bars, ...curve].map(({ count }) => count));
  return (
    <ChartFrame summary={summary} xLabel="Hit rate, restated for a break-even of 50%" legend={[CURVE, BARS]}>
      <ComposedChart {...CHART} data={curve}>
        <XAxis {...X_AXIS} {...fittedAxis(span)} dataKey="rate" tickFormatter={formatSetRate} />
        <YAxis {...Y_AXIS} {...fittedAxis([0, 1.05 * peak], { decimals: false })} width={32} />
        {bars.map(({ from, to, count }) => (
          <ReferenceArea
            key={from}
            x1={from}
            x2={to}
            y1={0}
            y2={count}
            fill={BARS.colour}
            fillOpacity={SHADE_OPACITY}
            stroke="var(--color-surface)"
          />
        ))}
        <ReferenceLine
          {...REFERENCE}
          x={BREAK_EVEN}
          label={{ ...REFERENCE_LABEL, position: 'top', value: 'Break-even' }}
        />
        <Line {...LINE} {...strokeOf(CURVE.look)} dataKey="count" />
      </ComposedChart>
    </ChartFrame>
  );
}
