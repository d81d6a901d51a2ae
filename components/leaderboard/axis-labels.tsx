import type { ReactElement } from 'react';
import { formatSetRate } from '@/lib/domain/wording/format';
import { placeOn } from './axis';
import type { Axis } from './view';

export function AxisLabels({ axis }: { axis: Axis }): ReactElement {
  return (
    <span aria-hidden className="relative mt-1 block h-4 font-normal tabular-nums lg:max-xl:text-[10px]/4">
      {axis.ticks.map((tick) => (
        <span key={tick} className="absolute -translate-x-1/2" style={{ left: `${placeOn(axis, tick)}%` }}>
          {formatSetRate(tick)}
        </span>
      ))}
    </span>
  );
}
