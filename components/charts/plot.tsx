import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Span } from './axis';
import { strokeOf } from './chart-style';
import { SHADE_OPACITY, type Look } from './series';

export type Dot = readonly [x: number, y: number];

interface Axis {
  domain: Span;
  ticks?: readonly number[];
  format?: (tick: number) => string;
}

interface PlotProps {
  x: Axis;
  y: Axis;
  lines: readonly { look: Look; dots: readonly Dot[] }[];
  /** Filled down to the axis. */
  shaded?: readonly Dot[];
  /** Laid over the area inside the axes. */
  children?: ReactNode;
}

export const GUIDE: Look = { colour: 'var(--color-muted)', width: 1 };

const SIZE = 1000;

function shareOf({ domain: [from, to] }: Axis, value: number): number {
  // A density can be all but infinite, which a browser cannot draw.
  return Math.min(Math.max((value - from) / (to - from), -50), 50);
}

/** Lines in plain SVG. It is cheap enough to redraw on every frame of a run or a drag, which Recharts is not. */
export function Plot({ x, y, lines, shaded = [], children }: PlotProps): ReactElement {
  const placed = (dots: readonly Dot[]): string =>
    dots
      .map(([across, up]) => `${(SIZE * shareOf(x, across)).toFixed(1)},${(SIZE * (1 - shareOf(y, up))).toFixed(1)}`)
      .join(' ');
  const [first, last] = [shaded[0], shaded.at(-1)];
  return (
    <div className={clsx('h-full pt-2 pr-4 pb-6 text-xs text-muted', y.ticks ? 'pl-10' : 'pl-4')}>
      <div className="relative h-full border-b border-edge">
        {y.ticks?.map((tick) => (
          <div
            key={tick}
            className="absolute inset-x-0 border-t border-line"
            style={{ top: `${100 * (1 - shareOf(y, tick))}%` }}
          >
            <span className="absolute right-full -translate-y-1/2 pr-1.5">{y.format?.(tick)}</span>
          </div>
        ))}
        {x.ticks?.map((tick) => (
          <span
            key={tick}
            className="absolute top-full -translate-x-1/2 pt-1"
            style={{ left: `${100 * shareOf(x, tick)}%` }}
          >
            {x.format?.(tick)}
          </span>
        ))}
        <svg aria-hidden viewBox={`0 0 ${SIZE} ${SIZE}`} preserveAspectRatio="none" className="absolute size-full">
          {first && last && (
            <polygon
              points={placed([[first[0], 0], ...shaded, [last[0], 0]])}
              fill="var(--color-accent)"
              fillOpacity={SHADE_OPACITY}
            />
          )}
          {lines.map(({ look, dots }, index) => (
            <polyline
              key={index}
              points={placed(dots)}
              fill="none"
              strokeLinejoin="round"
              vectorEffect="non-scaling-stroke"
              {...strokeOf(look)}
            />
          ))}
        </svg>
        {children}
      </div>
    </div>
  );
}
