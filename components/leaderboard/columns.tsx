import type { ReactNode } from 'react';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { formatCount, formatProbability, formatRate, formatRecord } from '@/lib/domain/format';
import type { Sort } from '@/lib/domain/ranking';
import { PRIORS, type PriorName } from '@/lib/domain/strategy';
import type { Axis } from './axis';
import { PosteriorStrip } from './posterior-strip';
import { NoRecord, StrategyName } from './strategy-name';

export interface View {
  prior: PriorName;
  sort: Sort;
  axis: Axis;
}

export interface Column {
  heading: string;
  /** A second line for the heading. */
  detail?: string;
  figure?: boolean;
  /** Carries the shared axis under its heading. */
  onAxis?: boolean;
  /** On a narrow screen a row's cells wrap on to several lines, and this sizes and orders the cell. */
  className: string;
  /** What the cell is called there, where the headings are out of sight. */
  caption?: string;
  isRankedBy?: (view: View) => boolean;
  /** Null is shown as a dash. */
  cell: (row: LeaderboardRow, view: View) => ReactNode;
}

/** With no win or loss, a posterior is only the prior, and would pass for a finding. */
function onceDecided(cell: Column['cell']): Column['cell'] {
  return (row, view) => (row.rank === null ? null : cell(row, view));
}

export const COLUMNS: readonly Column[] = [
  {
    heading: 'Rank',
    figure: true,
    className: 'text-muted max-lg:absolute max-lg:top-3 max-lg:left-0 max-lg:w-8 max-lg:text-center lg:w-12',
    cell: (row) => row.rank,
  },
  {
    heading: 'Strategy',
    className: 'max-lg:-order-3 max-lg:w-1/2 lg:min-w-28',
    cell: (row) => <StrategyName row={row} />,
  },
  {
    heading: 'W-L-S',
    caption: 'W-L-S',
    figure: true,
    className: 'max-lg:mr-2 max-lg:min-w-20 max-lg:text-left',
    cell: formatRecord,
  },
  {
    heading: 'Hit rate',
    detail: 'raw',
    caption: 'Raw',
    figure: true,
    className: 'max-lg:mr-2 max-lg:text-left',
    cell: (row) => (row.rawHitRate === null ? null : formatRate(row.rawHitRate)),
  },
  {
    heading: 'Hit rate',
    detail: 'shrunk',
    caption: 'Shrunk',
    figure: true,
    className: 'max-lg:mr-2 max-lg:text-left',
    isRankedBy: ({ sort }) => sort === 'shrunk',
    cell: onceDecided((row, { prior }) => formatRate(row[prior].mean)),
  },
  {
    heading: 'Likely true hit rate',
    onAxis: true,
    className: 'w-3/5 self-end max-lg:-order-1 lg:w-[23%] lg:min-w-42 lg:px-4 xl:px-6',
    cell: (row, { prior, axis }) =>
      row.rank === null ? (
        <NoRecord row={row} />
      ) : (
        <PosteriorStrip posterior={row[prior]} breakEven={row.breakEven} axis={axis} />
      ),
  },
  {
    heading: '95% interval',
    caption: '95% interval',
    figure: true,
    className: 'text-[13px] max-lg:-order-1 max-lg:w-2/5 lg:text-muted',
    cell: onceDecided((row, { prior }) => `[${formatRate(row[prior].low)}, ${formatRate(row[prior].high)}]`),
  },
  ...PRIORS.map((prior): Column => ({
    heading: 'P(edge)',
    detail: PRIOR_LABELS[prior].toLowerCase(),
    caption: `P(edge)\n${PRIOR_LABELS[prior].toLowerCase()}`,
    figure: true,
    className: 'max-lg:-order-2 max-lg:w-1/4',
    isRankedBy: (view) => view.sort === 'pEdge' && view.prior === prior,
    cell: onceDecided((row) => formatProbability(row[prior].pEdge)),
  })),
  {
    heading: 'Net P&L',
    caption: 'Net P&L',
    figure: true,
    className: 'max-lg:ml-auto',
    cell: (row) =>
      row.unpriced === row.trades ? null : (
        <>
          <Pnl amount={row.netPnl} currency={row.currency} />
          {row.unpriced > 0 && (
            <span className="block text-xs text-muted">{formatCount(row.unpriced)} with no amount</span>
          )}
        </>
      ),
  },
  {
    heading: 'Last trade',
    figure: true,
    className: 'text-[13px] text-muted max-xl:hidden',
    cell: (row) => row.lastTradeAt && <Time at={row.lastTradeAt} dateOnly />,
  },
];
