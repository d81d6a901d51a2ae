'use client';
import type { ReactElement } from 'react';
import { Area, ComposedChart, Line, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { formatProbability, formatSetRate } from '@/lib/domain/wording/format';
import { probabilityAbove, type Beta, type Interval } from '@/lib/stats/beta';
import { density } from '@/lib/stats/density';
import { fittedAxis } from './axis';
import { ratesToSample, windowOn } from './beta-grid';
import { ChartFrame } from './chart-frame';
import { AREA, CHART, LINE, REFERENCE, REFERENCE_LABEL, strokeOf, TOOLTIP, X_AXIS } from './chart-style';
import { ChartTooltip } from './chart-tooltip';
import { SHADE_OPACITY, type Series } from './series';

interface BetaCurve extends Series {
  beta: Beta;
  shaded?: Interval & { label: string };
  /** Drawn for context: the chart does not widen to fit it. */
  background?: boolean;
}

interface BetaChartProps {
  summary: string;
  curves: readonly BetaCurve[];
  breakEven: number;
  /** Where the true break-even may lie. */
  band: Interval;
}

const BAND = { label: 'Doubt about break-even', colour: 'var(--color-edge)' };

interface Sample {
  rate: number;
}

/** Beliefs about a hit rate, overlaid on one axis. */
export function BetaChart({ summary, curves, breakEven, band }: BetaChartProps): ReactElement {
  const shades = curves.flatMap(({ beta, look, shaded }) => (shaded ? [{ ...shaded, beta, colour: look.colour }] : []));
  const span = windowOn(
    curves.filter((curve) => !curve.background).map((curve) => curve.beta),
    breakEven,
  );
  const edges = shades.flatMap(({ low, high }) => [low, high]);
  const samples = ratesToSample(
    span,
    curves.map((curve) => curve.beta),
    edges,
  )
    .filter((rate) => curves.every(({ beta }) => Number.isFinite(density(beta, rate))))
    .map((rate) => ({ rate }));
  const hasBand = band.high > band.low;
  return (
    <ChartFrame summary={summary} xLabel="True hit rate" legend={[...curves, ...shades, ...(hasBand ? [BAND] : [])]}>
      <ComposedChart {...CHART} margin={{ ...CHART.margin, left: CHART.margin.right }} data={samples}>
        <XAxis {...X_AXIS} {...fittedAxis(span)} dataKey="rate" tickFormatter={formatSetRate} />
        <YAxis hide domain={[0, (peak: number) => 1.05 * peak]} />
        {shades.map(({ label, colour, beta, low, high }) => (
          <Area
            {...AREA}
            key={label}
            fill={colour}
            dataKey={({ rate }: Sample) => (rate >= low && rate <= high ? density(beta, rate) : null)}
          />
        ))}
        {hasBand && (
          <ReferenceArea
            x1={Math.max(band.low, span[0])}
            x2={Math.min(band.high, span[1])}
            fill={BAND.colour}
            fillOpacity={SHADE_OPACITY}
          />
        )}
        <ReferenceLine
          {...REFERENCE}
          x={breakEven}
          label={{ ...REFERENCE_LABEL, position: 'top', value: 'Break-even' }}
        />
        {curves.map(({ label, look, beta }) => (
          <Line {...LINE} {...strokeOf(look)} key={label} dataKey={({ rate }: Sample) => density(beta, rate)} />
        ))}
        <Tooltip
          {...TOOLTIP}
          content={({ active, label }) =>
            active && (
              <ChartTooltip
                heading={`Chance that it is above ${formatSetRate(Number(label))}`}
                readings={curves.map((entry) => ({
                  entry,
                  value: formatProbability(probabilityAbove(entry.beta, Number(label))),
                }))}
              />
            )
          }
        />
      </ComposedChart>
    </ChartFrame>
  );
}
