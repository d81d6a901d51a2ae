import clsx from 'clsx';
import type { ReactElement } from 'react';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { sourceOf } from '@/components/verdict/hurdle-wording';
import { NetPnl } from '@/components/verdict/net-pnl';
import { formatProbability, formatRate, formatRecord, NO_FIGURE } from '@/lib/domain/wording/format';
import { hasAmounts } from '@/lib/domain/judging/payoffs';
import { posteriorOf, PRIORS } from '@/lib/domain/ledger/strategy';
import { breakEvenBand } from '@/lib/stats/hurdle';
import type { Column } from './column';
import { NoRecord } from './no-record';
import { PosteriorStrip } from './posterior-strip';
import { StrategyName } from './strategy-name';
import { VerdictCell } from './verdict-cell';
import type { View } from './view';

/** With no win or loss, a posterior is only the prior, and would pass for a finding. */
function onceDecided(cell: Column['cell']): Column['cell'] {
  return (row, view) => (row.rawHitRate === null ? null : cell(row, view));
}

function withNote(figure: string, note: string | null): ReactElement {
  return (
    <>
      {figure} {note && <span className="block text-xs font-normal text-muted">{note}</span>}
    </>
  );
}

/** A narrow table makes room for a further probability by dropping these columns, unless it is sorted by one. */
const YIELDS_WHEN_CROWDED = 'lg:max-xl:in-[.crowded]:not-aria-[sort]:not-data-sorted:hidden';

const NO_DETAIL_WHEN_NARROW = 'lg:max-xl:**:data-detail:sr-only';

const COLUMNS: readonly Column[] = [
  {
    heading: 'Rank',
    figure: true,
    className: 'text-muted max-lg:absolute max-lg:top-3 max-lg:left-0 max-lg:w-8 max-lg:text-center lg:w-8',
    cell: (row) => row.rank,
  },
  {
    heading: 'Strategy',
    className: 'max-lg:-order-5 max-lg:w-1/2 md:max-lg:w-[28%] lg:min-w-28 xl:min-w-32',
    sorting: { sort: 'name' },
    cell: (row, { period }) => <StrategyName row={row} period={period} />,
  },
  {
    heading: 'Raw hit rate',
    detail: 'W-L-S',
    caption: 'Raw, W-L-S',
    figure: true,
    className: clsx('max-lg:flex-1 max-md:basis-1/4 max-md:text-left', YIELDS_WHEN_CROWDED),
    headingClass: YIELDS_WHEN_CROWDED,
    sorting: { sort: 'raw' },
    cell: (row) => withNote(row.rawHitRate === null ? NO_FIGURE : formatRate(row.rawHitRate), formatRecord(row)),
  },
  {
    heading: 'Shrunk hit rate',
    detail: '95% interval',
    caption: 'Shrunk, 95% interval',
    figure: true,
    // Where there is room for only one of them, the curve gives the interval.
    className: 'max-lg:-order-1 max-md:w-2/5 max-md:self-end md:max-lg:w-1/5 lg:max-xl:*:sr-only',
    headingClass: clsx('lg:max-xl:whitespace-normal', NO_DETAIL_WHEN_NARROW),
    sorting: { sort: 'shrunk' },
    cell: onceDecided((row, { prior }) => {
      const { mean, low, high } = posteriorOf(row, prior);
      return withNote(formatRate(mean), `[${formatRate(low)}, ${formatRate(high)}]`);
    }),
  },
  {
    heading: 'Break-even',
    detail: 'rate needed',
    caption: 'Break-even',
    figure: true,
    className: 'max-md:w-1/4 md:max-lg:w-[13%]',
    headingClass: NO_DETAIL_WHEN_NARROW,
    sorting: { sort: 'breakEven' },
    cell: onceDecided((row) => withNote(formatRate(row.breakEven), sourceOf(row) === 'own' ? null : sourceOf(row))),
  },
  {
    heading: 'Likely true hit rate',
    onAxis: true,
    headingClass: 'text-center! whitespace-nowrap max-lg:px-0 max-md:w-3/5 md:max-lg:w-[28%] lg:px-4 xl:pl-7',
    className: 'w-3/5 self-end max-lg:-order-2 md:max-lg:w-[28%] lg:w-[15%] lg:min-w-32 lg:px-4 xl:min-w-46 xl:pl-7',
    cell: (row, { prior, axis }) =>
      row.rawHitRate === null ? (
        <NoRecord row={row} />
      ) : (
        <PosteriorStrip
          posterior={posteriorOf(row, prior)}
          breakEven={row.breakEven}
          band={breakEvenBand(row, row)}
          axis={axis}
        />
      ),
  },
  {
    heading: 'P(edge)',
    detail: 'desk',
    caption: 'P(edge) desk',
    figure: true,
    className: 'max-lg:order-1 max-lg:mr-3 max-lg:text-left',
    isShown: ({ prior }) => prior === 'desk',
    sorting: { sort: 'pEdge', prior: 'desk' },
    cell: onceDecided((row) =>
      withNote(formatProbability(posteriorOf(row, 'desk').pEdge), row.desk ? null : 'sceptical'),
    ),
  },
  ...PRIORS.map((prior): Column => ({
    heading: 'P(edge)',
    detail: PRIOR_LABELS[prior].toLowerCase(),
    caption: `P(edge)\n${PRIOR_LABELS[prior].toLowerCase()}`,
    figure: true,
    className: clsx(
      'max-lg:-order-3 max-md:w-1/4',
      prior === 'flat' ? ['md:max-lg:w-1/5', YIELDS_WHEN_CROWDED] : 'md:max-lg:w-[13%]',
    ),
    headingClass: clsx(prior === 'flat' && YIELDS_WHEN_CROWDED),
    sorting: { sort: 'pEdge', prior },
    cell: onceDecided((row) => withNote(formatProbability(row[prior].pEdge), row.fold ? 'adjusted' : null)),
  })),
  {
    heading: 'P(profitable)',
    detail: 'sceptical',
    caption: 'P(profitable)',
    figure: true,
    className: 'max-lg:order-1 max-lg:mr-3 max-lg:text-left',
    isShown: ({ sort }) => sort === 'pProfitable',
    sorting: { sort: 'pProfitable' },
    cell: ({ pProfitable }) => (pProfitable === null ? null : formatProbability(pProfitable)),
  },
  {
    heading: 'Net P&L',
    caption: 'Net P&L',
    figure: true,
    className: 'max-md:min-w-2/5 md:max-lg:min-w-1/5',
    sorting: { sort: 'netPnl' },
    cell: (row) => (hasAmounts(row) ? <NetPnl standing={row} /> : null),
  },
  {
    heading: 'Verdict',
    headingClass: 'xl:pl-4',
    className: clsx(
      'max-md:order-1 max-md:flex-1 max-md:basis-1/2 max-md:self-center md:max-lg:-order-4 md:max-lg:w-[39%]',
      'lg:max-xl:**:whitespace-normal lg:max-xl:[&_svg]:hidden xl:pl-4',
    ),
    sorting: { sort: 'verdict' },
    cell: (row) => <VerdictCell row={row} />,
  },
];

export function columnsOf(view: View): Column[] {
  return COLUMNS.filter(({ isShown }) => isShown?.(view) ?? true);
}
