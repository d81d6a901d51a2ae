import clsx from 'clsx';
import type { ReactElement } from 'react';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { NetPnl } from '@/components/verdict/net-pnl';
import { formatProbability, formatRate, formatRecord, NO_FIGURE } from '@/lib/domain/format';
import { hasAmounts } from '@/lib/domain/payoffs';
import { posteriorOf, PRIORS } from '@/lib/domain/strategy';
import type { Column } from './column';
import { NoRecord } from './no-record';
import { PosteriorStrip } from './posterior-strip';
import { StrategyName } from './strategy-name';
import { VerdictCell } from './verdict-cell';
import type { View } from './view';

/** With no win or loss, a posterior is only the prior, and would pass for a finding. */
function onceDecided(cell: Column['cell']): Column['cell'] {
  return (row, view) => (row.rank === null ? null : cell(row, view));
}

function withNote(figure: string, note: string | null): ReactElement {
  return (
    <>
      {figure} {note && <span className="block text-xs font-normal text-muted">{note}</span>}
    </>
  );
}

/** A narrow table has room for two P(edge) columns and not three. */
const YIELDS_TO_DESK_PRIOR = 'lg:max-xl:in-[.with-desk-prior]:hidden';

const COLUMNS: readonly Column[] = [
  {
    heading: 'Rank',
    figure: true,
    className: 'text-muted max-lg:absolute max-lg:top-3 max-lg:left-0 max-lg:w-8 max-lg:text-center lg:w-8',
    cell: (row) => row.rank,
  },
  {
    heading: 'Strategy',
    className: 'max-lg:-order-3 max-lg:w-1/2 lg:min-w-28 xl:min-w-32',
    cell: (row, { period }) => <StrategyName row={row} period={period} />,
  },
  {
    heading: 'Raw hit rate',
    detail: 'W-L-S',
    caption: 'Raw, W-L-S',
    figure: true,
    className: 'max-lg:flex-1 max-lg:basis-1/4 max-lg:text-left',
    cell: (row) => withNote(row.rawHitRate === null ? NO_FIGURE : formatRate(row.rawHitRate), formatRecord(row)),
  },
  {
    heading: 'Shrunk hit rate',
    detail: '95% interval',
    caption: 'Shrunk, 95% interval',
    figure: true,
    // Where there is room for only one of them, the curve gives the interval.
    className: 'max-lg:-order-1 max-lg:w-2/5 max-lg:self-end lg:max-xl:*:sr-only',
    headingClass: 'lg:max-xl:whitespace-normal lg:max-xl:*:sr-only',
    isRankedBy: ({ sort }) => sort === 'shrunk',
    cell: onceDecided((row, { prior }) => {
      const { mean, low, high } = posteriorOf(row, prior);
      return withNote(formatRate(mean), `[${formatRate(low)}, ${formatRate(high)}]`);
    }),
  },
  {
    heading: 'Likely true hit rate',
    onAxis: true,
    headingClass: 'text-center! whitespace-nowrap max-lg:w-3/5 max-lg:px-0 lg:px-4 xl:px-6',
    className: 'w-3/5 self-end max-lg:-order-2 lg:w-[13%] lg:min-w-32 lg:px-4 xl:min-w-44 xl:px-6',
    cell: (row, { prior, axis }) =>
      row.rank === null ? (
        <NoRecord row={row} />
      ) : (
        <PosteriorStrip posterior={posteriorOf(row, prior)} breakEven={row.breakEven} axis={axis} />
      ),
  },
  {
    heading: 'P(edge)',
    detail: 'desk',
    caption: 'P(edge) desk',
    figure: true,
    className: 'max-lg:order-1 max-lg:mr-3 max-lg:text-left',
    isShown: ({ prior }) => prior === 'desk',
    isRankedBy: ({ sort }) => sort === 'pEdge',
    cell: onceDecided((row) =>
      withNote(formatProbability(posteriorOf(row, 'desk').pEdge), row.desk ? null : 'sceptical'),
    ),
  },
  ...PRIORS.map((prior): Column => ({
    heading: 'P(edge)',
    detail: PRIOR_LABELS[prior].toLowerCase(),
    caption: `P(edge)\n${PRIOR_LABELS[prior].toLowerCase()}`,
    figure: true,
    className: clsx('max-lg:-order-3 max-lg:w-1/4', prior === 'flat' && YIELDS_TO_DESK_PRIOR),
    headingClass: clsx(prior === 'flat' && YIELDS_TO_DESK_PRIOR),
    isRankedBy: (view) => view.sort === 'pEdge' && view.prior === prior,
    cell: onceDecided((row) => formatProbability(row[prior].pEdge)),
  })),
  {
    heading: 'P(profitable)',
    detail: 'sceptical',
    caption: 'P(profitable)',
    figure: true,
    className: 'max-lg:w-1/4',
    isRankedBy: ({ sort }) => sort === 'pProfitable',
    cell: ({ pProfitable }) => (pProfitable === null ? null : formatProbability(pProfitable)),
  },
  {
    heading: 'Net P&L',
    caption: 'Net P&L',
    figure: true,
    className: 'max-lg:min-w-2/5',
    cell: (row) => (hasAmounts(row) ? <NetPnl standing={row} /> : null),
  },
  {
    heading: 'Verdict',
    headingClass: 'xl:pl-4',
    className:
      'max-lg:order-1 max-lg:flex-1 max-lg:basis-1/2 max-lg:self-center lg:max-xl:**:whitespace-normal xl:pl-4',
    cell: (row) => <VerdictCell row={row} />,
  },
];

export function columnsOf(view: View): Column[] {
  return COLUMNS.filter(({ isShown }) => isShown?.(view) ?? true);
}
