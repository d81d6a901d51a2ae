import type { ReactElement } from 'react';
import { formatInterval } from '@/lib/domain/wording/format';
import { countOf, rateOf, type Share } from './comovement-wording';

const percent = (share: number): string => `${100 * share}%`;

/** Rates on one scale from 0 to 100%, so that it can be seen whether their intervals overlap. */
export function ShareBars({ rows }: { rows: [label: string, share: Share][] }): ReactElement {
  return (
    <dl className="flex flex-col gap-3">
      {rows.map(([label, share], index) => (
        <div key={index} className="grid grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-3">
          <dt className="wrap-anywhere">{label}</dt>
          <dd className="text-base font-semibold tabular-nums">{rateOf(share)}</dd>
          {share && (
            <dd className="col-span-2 text-xs text-muted tabular-nums">
              <svg aria-hidden className="h-3.5 w-full overflow-visible">
                <rect y={5} width="100%" height={4} rx={2} className="fill-line" />
                <line x1="50%" x2="50%" y2={14} className="stroke-edge" />
                <rect
                  x={percent(share.low)}
                  y={3}
                  width={percent(share.high - share.low)}
                  height={8}
                  rx={2}
                  className="fill-accent/40"
                />
                <circle cx={percent(share.p)} cy={7} r={4} className="fill-accent" />
              </svg>
              {countOf(share)} {share.of === 1 ? 'day' : 'days'}; 95% interval {formatInterval(share)}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
