import type { ReactElement } from 'react';
import type { Shrunk } from '@/lib/stats/slice-estimates';

/** The one scale of every strip in a table. */
export interface SharedAxis {
  from: number;
  to: number;
  /** The whole record's figure. */
  centre: number;
}

/** A raw figure can be far out on a few trades, so it may stretch the axis only this many times. */
const MOST_STRETCH = 2.5;

/** Centred on the whole record, so that better and worse are as easy to see as each other. */
export function sharedAxis(
  centre: number,
  figures: readonly Shrunk[],
  [least, most] = [-Infinity, Infinity],
): SharedAxis {
  const furthest = (values: number[]): number => Math.max(0, ...values.map((value) => Math.abs(value - centre)));
  const intervals = furthest(figures.flatMap(({ low, high }) => [low, high]));
  const raws = Math.min(furthest(figures.map(({ raw }) => raw)), MOST_STRETCH * intervals);
  const reach = 1.05 * Math.max(intervals, raws) || 1;
  return { from: Math.max(least, centre - reach), to: Math.min(most, centre + reach), centre };
}

function placeOf({ from, to }: SharedAxis, value: number): number {
  return 100 * Math.min(Math.max((value - from) / (to - from), 0), 1);
}

const MARK = 'absolute top-1/2 -translate-1/2';
const RAW = 'size-2 rounded-full border border-ink bg-surface';
const SHRUNK = 'size-2.5 rounded-full bg-accent';
const INTERVAL = 'h-1 rounded-full bg-accent/40';

/** Fills its cell. The figures are in the cells beside it, so it is hidden from screen readers. */
export function SliceStrip({ axis, figure }: { axis: SharedAxis; figure: Shrunk | null }): ReactElement {
  const at = (value: number): { left: string } => ({ left: `${placeOf(axis, value)}%` });
  const beyond = figure && (figure.raw < axis.from ? '‹' : figure.raw > axis.to && '›');
  return (
    <div aria-hidden className="absolute inset-x-3 inset-y-0 [print-color-adjust:exact]">
      <span className="absolute -inset-y-px border-l border-edge" style={at(axis.centre)} />
      {figure && (
        <>
          <span
            className={`absolute top-1/2 -translate-y-1/2 ${INTERVAL}`}
            style={{ ...at(figure.low), right: `${100 - placeOf(axis, figure.high)}%` }}
          />
          <span className={beyond ? MARK : `${MARK} ${RAW}`} style={at(figure.raw)}>
            {beyond}
          </span>
          <span className={`${MARK} ${SHRUNK}`} style={at(figure.shrunk)} />
        </>
      )}
    </div>
  );
}

export function AxisLabels({ axis, format }: { axis: SharedAxis; format: (value: number) => string }): ReactElement {
  const centre = placeOf(axis, axis.centre);
  const isCentreClear = Math.abs(centre - 50) < 10;
  return (
    <span aria-hidden className="relative mx-1 flex justify-between gap-2 font-normal tabular-nums">
      <span>{format(axis.from)}</span>
      {isCentreClear && (
        <span className="absolute -translate-x-1/2 whitespace-nowrap max-lg:hidden" style={{ left: `${centre}%` }}>
          Whole record {format(axis.centre)}
        </span>
      )}
      <span>{format(axis.to)}</span>
    </span>
  );
}

export function StripLegend({ whole }: { whole: string }): ReactElement {
  const keys = [
    [RAW, 'Raw'],
    [SHRUNK, 'Shrunk'],
    [`w-6 ${INTERVAL}`, '95% interval'],
    ['h-3.5 border-l border-edge', `Whole record: ${whole}`],
  ];
  return (
    <p className="flex flex-wrap gap-x-4 gap-y-1">
      {keys.map(([look, label]) => (
        <span key={label} className="inline-flex items-center gap-1.5">
          <span aria-hidden className={look} />
          {label}
        </span>
      ))}
    </p>
  );
}
