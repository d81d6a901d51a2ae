import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Table, Th } from '@/components/ui/table';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { sharedAxis } from './axis';
import { COLUMNS, type View } from './columns';
import { AxisLabels } from './posterior-strip';
import { RankingRow } from './ranking-row';

export function RankingTable({ rows, prior, sort }: { rows: LeaderboardRow[] } & Omit<View, 'axis'>): ReactElement {
  const view = { prior, sort, axis: sharedAxis(rows, prior) };
  return (
    <Table label="Leaderboard">
      <thead>
        <tr className="max-lg:flex max-lg:pr-3 max-lg:pl-8">
          {COLUMNS.map(({ heading, detail, figure, onAxis, isRankedBy }, index) => (
            <Th
              key={index}
              figure={figure}
              aria-sort={isRankedBy?.(view) ? 'descending' : undefined}
              className={clsx(
                'aria-[sort]:font-semibold aria-[sort]:text-ink',
                onAxis ? 'text-center! max-lg:w-3/5 max-lg:px-0 lg:px-4 xl:px-6' : 'max-lg:sr-only',
              )}
            >
              {heading} {detail && <span className="mt-1 block">{detail}</span>}
              {onAxis && <AxisLabels axis={view.axis} />}
            </Th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <RankingRow key={`${row.id} ${row.stage}`} row={row} view={view} />
        ))}
      </tbody>
    </Table>
  );
}
