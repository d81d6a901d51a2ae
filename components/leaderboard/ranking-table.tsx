import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { Table, Th } from '@/components/ui/table';
import { MOST_COMPARED } from '@/lib/client/compare-params';
import type { Period } from '@/lib/client/period-params';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { sharedAxis } from './axis';
import { AxisLabels } from './axis-labels';
import { columnsOf } from './columns';
import { RankingRow } from './ranking-row';
import type { Ticks } from './use-ticks';
import type { View } from './view';

interface RankingTableProps extends Pick<View, 'prior' | 'sort'>, Period {
  rows: LeaderboardRow[];
  ticks: Ticks;
}

export function RankingTable({ rows, prior, sort, from, to, ticks }: RankingTableProps): ReactElement {
  const view = useMemo(
    () => ({ prior, sort, period: { from, to }, axis: sharedAxis(rows, prior) }),
    [rows, prior, sort, from, to],
  );
  return (
    <Table
      label="Leaderboard"
      className={clsx(
        'lg:max-xl:[--cell-padding:--spacing(1.5)]',
        prior === 'desk' && 'with-desk-prior [--cell-padding:--spacing(1.5)]',
      )}
    >
      <thead>
        <tr className="max-lg:flex max-lg:pr-3 max-lg:pl-8">
          <Th className="p-0!">
            <span className="sr-only">Compare</span>
          </Th>
          {columnsOf(view).map(({ heading, detail, headingClass, figure, onAxis, isRankedBy }, index) => (
            <Th
              key={index}
              figure={figure}
              aria-sort={isRankedBy?.(view) ? 'descending' : undefined}
              className={clsx(
                'aria-[sort]:font-semibold aria-[sort]:text-ink',
                !onAxis && 'max-lg:sr-only',
                headingClass,
              )}
            >
              {heading} {detail && <span className="mt-1 block">{detail}</span>}
              {onAxis && <AxisLabels axis={view.axis} />}
            </Th>
          ))}
          <Th className="p-0!">
            <span className="sr-only">Details</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <RankingRow
            key={`${row.id} ${row.stage}`}
            row={row}
            view={view}
            ticked={ticks.strategies.some(({ id }) => id === row.id)}
            full={ticks.strategies.length >= MOST_COMPARED}
            onTick={ticks.toggle}
          />
        ))}
      </tbody>
    </Table>
  );
}
