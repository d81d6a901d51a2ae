'use client';
import type { ReactElement } from 'react';
import { ComposedChart, Line, ReferenceLine, XAxis, YAxis } from 'recharts';
import { edgeAt, edgeDensity, type Rival } from '@/lib/stats/compare';
import { fittedAxis, spanOf } from './axis';
import { bulkOf, stepsAcross } from './beta-grid';
import { ChartFrame } from './chart-frame';
import { CHART, LINE, REFERENCE, REFERENCE_LABEL, strokeOf, X_AXIS } from './chart-style';
import type { Series } from './series';

interface EdgeChartProps {
  summary: string;
  curves: readonly (Series & { rival: Rival })[];
}

/** Strategies with unlike payoffs on one axis, where zero is each one's own break-even. */
export function EdgeChart({ summary, curves }: EdgeChartProps): ReactElement {
  const edges = curves.flatMap(({ rival }) => stepsAcross(bulkOf(rival)).map((rate) => edgeAt(rival, rate)));
  const samples = [0, ...edges].sort((x, y) => x - y).map((edge) => ({ edge }));
  return (
    <ChartFrame summary={summary} xLabel="Edge for a unit of risk" legend={curves}>
      <ComposedChart {...CHART} margin={{ ...CHART.margin, left: CHART.margin.right }} data={samples}>
        <XAxis {...X_AXIS} {...fittedAxis(spanOf([0, ...edges]))} dataKey="edge" />
        <YAxis hide domain={[0, (peak: number) => 1.05 * peak]} />
        <ReferenceLine {...REFERENCE} x={0} label={{ ...REFERENCE_LABEL, position: 'top', value: 'Break-even' }} />
        {curves.map(({ label, look, rival }) => (
          <Line
            {...LINE}
            {...strokeOf(look)}
            key={label}
            dataKey={({ edge }: { edge: number }) => edgeDensity(rival, edge)}
          />
        ))}
      </ComposedChart>
    </ChartFrame>
  );
}
