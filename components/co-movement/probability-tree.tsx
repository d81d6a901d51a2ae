import type { ReactElement } from 'react';
import type { Comovement } from '@/lib/contracts/series';
import { formatRate } from '@/lib/domain/wording/format';
import { NOTATION, rateOf, type Relation, type Share } from './comovement-wording';

const [ROOT_X, FORK_X, LEAF_X, WIDTH] = [5, 96, 236, 372];
const [ROOT_Y, UP_Y, DOWN_Y, HEIGHT] = [158, 94, 222, 280];
const BEND = 26;

const LEAVES = [
  { cell: 'upUp', relation: 'bUpGivenAUp', label: 'P(A up and B up)', forkY: UP_Y, y: 62 },
  { cell: 'upDown', relation: 'bDownGivenAUp', label: 'P(A up and B down)', forkY: UP_Y, y: 126 },
  { cell: 'downUp', relation: 'bUpGivenADown', label: 'P(A down and B up)', forkY: DOWN_Y, y: 190 },
  { cell: 'downDown', relation: 'bDownGivenADown', label: 'P(A down and B down)', forkY: DOWN_Y, y: 254 },
] as const;

interface BranchProps {
  relation: Relation;
  share: Share;
  from: [number, number];
  to: [number, number];
  /** Leads to a leaf that Bayes' rule uses. */
  used?: boolean;
}

function Branch({ relation, share, from: [x0, y0], to: [x1, y1], used }: BranchProps): ReactElement {
  const middle = (x0 + BEND + x1) / 2;
  return (
    <g>
      <path
        d={`M${x0} ${y0} C${x0 + BEND / 2} ${y0} ${x0 + BEND / 2} ${y1} ${x0 + BEND} ${y1} H${x1}`}
        fill="none"
        strokeWidth={1 + 4 * (share?.p ?? 0)}
        strokeDasharray={share ? undefined : '3 3'}
        className={used ? 'stroke-accent' : 'stroke-edge'}
      />
      <text x={middle} y={y1 - 8} className="fill-muted">
        {NOTATION[relation]}
      </text>
      <text x={middle} y={y1 + 17} className="fill-ink text-xs font-semibold">
        {rateOf(share)}
      </text>
      <circle cx={x0} cy={y0} r={4} className="fill-ink" />
    </g>
  );
}

export function ProbabilityTree({ shares, joints }: Pick<Comovement, 'shares' | 'joints'>): ReactElement {
  const jointOf = (cell: keyof typeof joints): string => (shares.aUp ? formatRate(joints[cell]) : 'no data');
  const summary = LEAVES.map(
    ({ cell, relation, label }) =>
      `${NOTATION[relation]} is ${rateOf(shares[relation])}, and ${label} is ${jointOf(cell)}.`,
  );
  return (
    <svg
      role="img"
      aria-label={`Probability tree. P(A up) is ${rateOf(shares.aUp)}. ${summary.join(' ')}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      textAnchor="middle"
      className="mx-auto w-full max-w-md text-[11px] tabular-nums"
    >
      <g className="fill-muted font-semibold">
        <text x={(ROOT_X + BEND + FORK_X) / 2} y={16}>
          A alone
        </text>
        <text x={(FORK_X + BEND + LEAF_X) / 2} y={16}>
          × Conditional
        </text>
        <text x={(LEAF_X + WIDTH) / 2} y={16}>
          = Joint
        </text>
      </g>
      <Branch relation="aUp" share={shares.aUp} from={[ROOT_X, ROOT_Y]} to={[FORK_X, UP_Y]} />
      <Branch relation="aDown" share={shares.aDown} from={[ROOT_X, ROOT_Y]} to={[FORK_X, DOWN_Y]} />
      {LEAVES.map(({ cell, relation, label, forkY, y }) => {
        const used = cell.endsWith('Up');
        return (
          <g key={cell}>
            <Branch relation={relation} share={shares[relation]} from={[FORK_X, forkY]} to={[LEAF_X, y]} used={used} />
            <rect
              x={LEAF_X}
              y={y - 22}
              width={WIDTH - LEAF_X - 1}
              height={44}
              rx={6}
              className={used ? 'fill-accent-wash stroke-accent' : 'fill-sunken'}
            />
            <text x={(LEAF_X + WIDTH) / 2} y={y - 4} className="fill-muted">
              {label}
            </text>
            <text x={(LEAF_X + WIDTH) / 2} y={y + 13} className="fill-ink text-xs font-semibold">
              {jointOf(cell)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
