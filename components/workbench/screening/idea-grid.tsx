import type { ReactElement } from 'react';
import { formatCount } from '@/lib/domain/wording/format';
import { IDEAS } from './screening-wording';

const CELL = 10;
const circle = (x: number, y: number): string => `M${x + 1.4},${y + 5}a3.6,3.6 0 1 0 7.2,0a3.6,3.6 0 1 0-7.2,0`;
const square = (x: number, y: number): string => `M${x + 2},${y + 2}h6v6h-6z`;

/** Shape tells real from fake, and fill tells passed from stopped. */
const KINDS = [
  { label: 'real, passed', mark: circle, look: 'fill-accent stroke-accent' },
  { label: 'fake, passed', mark: square, look: 'fill-muted stroke-muted' },
  { label: 'real, stopped', mark: circle, look: 'fill-none stroke-accent' },
  { label: 'fake, stopped', mark: square, look: 'fill-none stroke-edge/50' },
];

const LAYOUTS = [
  { rows: 25, className: 'sm:hidden' },
  { rows: 20, className: 'max-sm:hidden' },
];

export function IdeaGrid(shares: Record<'baseRate' | 'realPassed' | 'fakePassed', number>): ReactElement {
  const real = Math.round(IDEAS * shares.baseRate);
  const realPassed = Math.round(IDEAS * shares.realPassed);
  const fakePassed = Math.min(Math.round(IDEAS * shares.fakePassed), IDEAS - real);
  const ends = [0, realPassed, realPassed + fakePassed, real + fakePassed, IDEAS];
  const kinds = KINDS.map((kind, index) => {
    const [from = 0, to = 0] = ends.slice(index);
    return {
      ...kind,
      places: Array.from({ length: to - from }, (_, place) => from + place),
      caption: `${formatCount(to - from)} ${kind.label}`,
    };
  });
  return (
    <figure className="mt-4">
      <div role="img" aria-label={`${formatCount(IDEAS)} ideas: ${kinds.map(({ caption }) => caption).join('; ')}`}>
        {LAYOUTS.map(({ rows, className }) => (
          <svg
            key={rows}
            aria-hidden
            viewBox={`0 0 ${(CELL * IDEAS) / rows} ${CELL * rows}`}
            strokeWidth={0.8}
            className={className}
          >
            {kinds.map(({ label, mark, look, places }) => (
              <path
                key={label}
                className={look}
                d={places.map((place) => mark(CELL * Math.floor(place / rows), CELL * (place % rows))).join('')}
              />
            ))}
          </svg>
        ))}
      </div>
      <figcaption className="mt-3 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted tabular-nums">
        {kinds.map(({ label, mark, look, caption }) => (
          <span key={label} className="inline-flex items-center gap-1">
            <svg aria-hidden viewBox={`0 0 ${CELL} ${CELL}`} className="size-3.5">
              <path className={look} d={mark(0, 0)} />
            </svg>
            {caption}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
