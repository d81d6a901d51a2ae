import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Shrinkage } from '@/lib/contracts/comparisons';
import { formatRate, formatSetRate } from '@/lib/domain/wording/format';

export type Row = Shrinkage['strategies'][number];

// One scale for every page and every desk, so that the same move always looks the same size.
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const ANCHORS: Record<number, 'start' | 'end'> = { 0: 'start', 1: 'end' };
const RAW = { r: 4.5, fill: 'var(--color-surface)', stroke: 'var(--color-ink)', strokeWidth: 1.25 };
const SHRUNK = { r: 3.5, fill: 'var(--color-accent)' };
const BREAK_EVEN = { stroke: 'var(--color-muted)', strokeWidth: 1.5 };

const at = (rate: number): string => `${100 * rate}%`;

export function Scale(): ReactElement {
  return (
    <svg aria-hidden className="h-4 w-full overflow-visible fill-muted">
      {TICKS.map((tick, index) => (
        <text
          key={tick}
          x={at(tick)}
          y={12}
          textAnchor={ANCHORS[tick] ?? 'middle'}
          className={clsx(index % 2 && 'max-sm:hidden')}
        >
          {formatSetRate(tick)}
        </text>
      ))}
    </svg>
  );
}

export function Pull({ row: { rawHitRate, shrunkHitRate, breakEven } }: { row: Row }): ReactElement {
  const label = `Raw ${formatRate(rawHitRate)}, shrunk to ${formatRate(shrunkHitRate)}. Break-even is ${formatSetRate(breakEven)}.`;
  return (
    <svg role="img" aria-label={label} className="h-7 w-full overflow-visible">
      {TICKS.map((tick) => (
        <line key={tick} x1={at(tick)} x2={at(tick)} y2="100%" stroke="var(--color-line)" />
      ))}
      <line x1={at(breakEven)} x2={at(breakEven)} y1="20%" y2="80%" {...BREAK_EVEN} />
      <line x1={at(rawHitRate)} x2={at(shrunkHitRate)} y1="50%" y2="50%" stroke={SHRUNK.fill} strokeWidth={2} />
      <circle cx={at(rawHitRate)} cy="50%" {...RAW} />
      <circle cx={at(shrunkHitRate)} cy="50%" {...SHRUNK} />
    </svg>
  );
}

const MARKS = {
  'Raw hit rate': <circle cx={6} cy={6} {...RAW} />,
  'Shrunk hit rate': <circle cx={6} cy={6} {...SHRUNK} />,
  'Break-even': <line x1={6} x2={6} y2={12} {...BREAK_EVEN} />,
};

export function Key(): ReactElement {
  return (
    <p className="flex flex-wrap gap-x-4 px-4 text-xs text-muted">
      {Object.entries(MARKS).map(([label, mark]) => (
        <span key={label} className="inline-flex items-center gap-1.5">
          <svg aria-hidden className="size-3">
            {mark}
          </svg>
          {label}
        </span>
      ))}
    </p>
  );
}
