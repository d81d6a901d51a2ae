import type { ReactElement, ReactNode } from 'react';
import { strokeOf } from './chart-style';
import { SHADE_OPACITY, type Series, type Shade } from './series';

interface ChartFrameProps {
  /** What the chart shows, for someone who cannot see it. */
  summary: string;
  /** Left out where the ticks speak for themselves, as dates do. */
  xLabel?: string;
  legend: readonly (Series | Shade)[];
  children: ReactNode;
}

export function ChartFrame({ summary, xLabel, legend, children }: ChartFrameProps): ReactElement {
  return (
    <figure className="text-xs text-muted">
      <div role="img" aria-label={summary} className="h-56 tabular-nums [&_*]:outline-none">
        {children}
      </div>
      {xLabel && <p className="text-center">{xLabel}</p>}
      <figcaption className="mt-2 flex flex-wrap gap-x-4 gap-y-1">
        {legend.map((entry) => (
          <LegendEntry key={entry.label} entry={entry} />
        ))}
      </figcaption>
    </figure>
  );
}

export function LegendEntry({ entry }: { entry: Series | Shade }): ReactElement {
  return (
    <span className="inline-flex items-center gap-1.5">
      <svg aria-hidden width={24} height={10} className="shrink-0">
        {'look' in entry ? (
          <line x1={1} x2={23} y1={5} y2={5} strokeLinecap="round" {...strokeOf(entry.look)} />
        ) : (
          <rect width={24} height={10} rx={2} fill={entry.colour} fillOpacity={SHADE_OPACITY} />
        )}
      </svg>
      {entry.label}
    </span>
  );
}
