import type { ReactElement } from 'react';
import { formatSetRate } from '@/lib/domain/format';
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
  const { a, b } = posterior;
  const top = lnKernel(posterior, a + b > 2 ? (a - 1) / (a + b - 2) : 0.5);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const rate = Math.min(from + ((to - from) * step) / STEPS, to);
    const height = PEAK * Math.exp(lnKernel(posterior, rate) - top);
    return `${placeOn(axis, rate)},${Math.round(10 * (BASE - height)) / 10}`;
  }).join(' ');
}

interface PosteriorStripProps {
  posterior: Posterior;
  breakEven: number;
  axis: Axis;
}

export function PosteriorStrip({ posterior, breakEven, axis }: PosteriorStripProps): ReactElement {
  const { low, high, mean } = posterior;
  const tail = 0.4 * (high - low);
  const curve = outline(posterior, axis, Math.max(axis.from, low - tail), Math.min(axis.to, high + tail));
  const upright = (rate: number): string => `M${placeOn(axis, rate)} 0V${HEIGHT}`;
  const [left, right] = [placeOn(axis, low), placeOn(axis, high)];
  return (
    <svg
      role="img"
      aria-label={`Break-even is ${formatSetRate(breakEven)}`}
      viewBox={`0 0 100 ${HEIGHT}`}
      preserveAspectRatio="none"
      className="block h-9 w-full overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
    >
      <path d={axis.ticks.map(upright).join('')} className="stroke-line" />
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
