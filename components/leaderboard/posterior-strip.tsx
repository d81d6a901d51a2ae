import type { ReactElement } from 'react';
import { formatRate } from '@/lib/domain/wording/format';
import type { Interval } from '@/lib/stats/beta';
import { lnKernel } from '@/lib/stats/kernel';
import type { Posterior } from '@/lib/stats/posterior';
import { placeOn } from './axis';
import type { Axis } from './view';

const HEIGHT = 32;
const BASE = 28;
const PEAK = 22;
const STEPS = 32;

/** Scaled to its own peak: width shows the doubt, and a long record does not flatten its neighbours. */
function outline(posterior: Posterior, axis: Axis, from: number, to: number): string {
  const { a, b, low, high } = posterior;
  // A curve that rises without limit towards one end is scaled to its height at the end of its interval.
  const mode = a > 1 && b > 1 ? (a - 1) / (a + b - 2) : a < b ? low : high;
  const top = lnKernel(posterior, mode);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const rate = Math.min(from + ((to - from) * step) / STEPS, to);
    const height = PEAK * Math.min(Math.exp(lnKernel(posterior, rate) - top), 1);
    return `${placeOn(axis, rate)},${Math.round(10 * (BASE - height)) / 10}`;
  }).join(' ');
}

interface PosteriorStripProps {
  posterior: Posterior;
  breakEven: number;
  /** Where the true break-even may lie. */
  band: Interval;
  axis: Axis;
}

export function PosteriorStrip({ posterior, breakEven, band, axis }: PosteriorStripProps): ReactElement {
  const { low, high, mean } = posterior;
  const tail = 0.4 * (high - low);
  const curve = outline(posterior, axis, Math.max(axis.from, low - tail), Math.min(axis.to, high + tail));
  const upright = (rate: number): string => `M${placeOn(axis, rate)} 0V${HEIGHT}`;
  const [left, right] = [placeOn(axis, low), placeOn(axis, high)];
  const [bandFrom, bandTo] = [Math.max(placeOn(axis, band.low), 0), Math.min(placeOn(axis, band.high), 100)];
  return (
    <svg
      role="img"
      aria-label={`Break-even is ${formatRate(breakEven)}`}
      viewBox={`0 0 100 ${HEIGHT}`}
      preserveAspectRatio="none"
      className="block h-9 w-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
    >
      <path d={axis.ticks.map(upright).join('')} className="stroke-line" />
      <path d={`M${bandFrom} 0H${bandTo}V${HEIGHT}H${bandFrom}`} className="fill-ink/10" />
      <polygon
        points={`${left},${BASE} ${outline(posterior, axis, low, high)} ${right},${BASE}`}
        className="fill-accent/20"
      />
      <polyline points={curve} className="stroke-accent" />
      <path d={`M${left} ${BASE}H${right}`} strokeWidth={2} className="stroke-accent" />
      <path d={upright(breakEven)} strokeDasharray="3 2" className="stroke-ink" />
      <path d={`M${placeOn(axis, mean)} ${BASE}h0`} strokeWidth={6} strokeLinecap="round" className="stroke-accent" />
    </svg>
  );
}
