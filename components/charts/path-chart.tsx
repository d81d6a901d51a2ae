'use client';
import type { ReactElement } from 'react';
import {
  Area,
  CartesianGrid,
  ComposedChart,
  Line,
  ReferenceArea,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { countAxis, roundedAxis, spanOf, type Span, type TickedAxis } from './axis';
import { ChartFrame } from './chart-frame';
import { AREA, CHART, GRID, LINE, REFERENCE, strokeOf, TOOLTIP, X_AXIS, Y_AXIS } from './chart-style';
import { ChartTooltip } from './chart-tooltip';
import { LOOKS, SHADE_OPACITY, type Series, type Shade } from './series';

/** A series read from each point: `value` is drawn, and `text` is what the tooltip says. */
interface Reader<Point, Value> {
  value: (point: Point) => Value;
  text: (point: Point) => string;
}

interface PathChartProps<Point> {
  summary: string;
  points: readonly Point[];
  /** A running count, such as trades so far, unless it brings an axis of its own. */
  x: Reader<Point, number> & { label?: string; axis?: (span: Span) => TickedAxis };
  y: { format: (tick: number) => string; span?: Span };
  lines: readonly (Series & Reader<Point, number>)[];
  band?: Shade & Reader<Point, Span>;
  /** A level to judge the lines against. */
  level?: number;
  /** Moments to draw a line at. Any outside the record on show are left out. */
  marks?: { label: string; at: readonly number[] };
  /** For a figure that jumps: each value holds after its point, or over the stretch before it. */
  steps?: 'stepAfter' | 'stepBefore';
}

/** Figures followed through a record. */
export function PathChart<Point>({
  summary,
  points,
  x,
  y,
  lines,
  band,
  level,
  marks,
  steps,
}: PathChartProps<Point>): ReactElement {
  const series = band ? [...lines, band] : lines;
  const drawn = points.flatMap((point) => series.flatMap(({ value }) => value(point)));
  // One point makes neither a line nor an area, so it is drawn as a dot on a strip.
  const lone = points.length === 1 ? points[0] : undefined;
  const [first, last] = spanOf(points.map(x.value));
  const marked = [...new Set(marks?.at)].filter((at) => at >= first && at <= last);
  const legend = marks && marked.length > 0 ? [...series, { label: marks.label, look: LOOKS.mark }] : series;
  return (
    <ChartFrame summary={summary} xLabel={x.label} legend={legend}>
      <ComposedChart {...CHART} data={points}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...X_AXIS}
          {...(x.axis ?? countAxis)([first, last])}
          dataKey={x.value}
          // Even spacing would drop every other date whenever the last one touches the edge.
          interval={x.axis ? 'preserveStart' : 'equidistantPreserveStart'}
        />
        <YAxis
          {...Y_AXIS}
          {...roundedAxis(y.span ?? spanOf(level === undefined ? drawn : [...drawn, level]))}
          tickFormatter={y.format}
          padding={{ bottom: 6 }}
        />
        {band && !lone && <Area {...AREA} fill={band.colour} dataKey={band.value} />}
        {band && lone && (
          <ReferenceArea
            y1={band.value(lone)[0]}
            y2={band.value(lone)[1]}
            fill={band.colour}
            fillOpacity={SHADE_OPACITY}
          />
        )}
        {level !== undefined && <ReferenceLine {...REFERENCE} y={level} />}
        {marked.map((at) => (
          <ReferenceLine key={at} {...strokeOf(LOOKS.mark)} x={at} />
        ))}
        {lines.map(({ label, look, value }) => (
          <Line
            {...LINE}
            {...strokeOf(look)}
            key={label}
            type={steps}
            dataKey={value}
            dot={lone ? { fill: look.colour, strokeWidth: 0, r: 4 } : false}
          />
        ))}
        <Tooltip
          {...TOOLTIP}
          content={({ payload }) => {
            const point = payload[0]?.payload as Point | undefined;
            return (
              point && (
                <ChartTooltip
                  heading={x.text(point)}
                  readings={series.map((entry) => ({ entry, value: entry.text(point) }))}
                />
              )
            );
          }}
        />
      </ComposedChart>
    </ChartFrame>
  );
}
