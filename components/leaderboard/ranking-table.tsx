import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { Table, Th } from '@/components/ui/table';
import type { Period } from '@/lib/client/addresses/period-params';
import { useSession } from '@/lib/client/api/use-session';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { sharedAxis } from './axis';
import { ColumnHeading, type OnSort } from './column-heading';
import { columnsOf } from './columns';
import { currencyGroups } from './currency-groups';
import { RankingRow } from './ranking-row';
import type { Ticks } from './use-ticks';
import type { View } from './view';

interface RankingTableProps extends Pick<View, 'prior' | 'sort' | 'reverse'>, Period {
  rows: LeaderboardRow[];
  ticks: Ticks;
  onSort: OnSort;
}

export function RankingTable({ rows, prior, sort, reverse, from, to, ticks, onSort }: RankingTableProps): ReactElement {
  const view = useMemo(
    () => ({ prior, sort, reverse, period: { from, to }, axis: sharedAxis(rows, prior) }),
    [rows, prior, sort, reverse, from, to],
  );
  const { currency } = useSession().desk;
  const groups = sort === 'netPnl' ? currencyGroups(rows, currency) : [{ heading: null, rows }];
  return (
    <Table
      label="Leaderboard"
      className={clsx(
        'lg:max-xl:[--cell-padding:--spacing(1.5)]',
        (prior === 'desk' || sort === 'pProfitable') && 'crowded [--cell-padding:--spacing(1.5)]',
      )}
    >
      <thead>
        <tr className="max-lg:flex max-lg:pr-3 max-lg:pl-8 md:max-lg:pr-12">
          <Th className="p-0!">
            <span className="sr-only">Tick</span>
            <label className="flex h-9 w-8 cursor-pointer items-center justify-end pr-1 max-lg:hidden">
              <input
                type="checkbox"
                aria-label="Tick all shown"
                checked={ticks.hasAll(rows)}
                onChange={({ target }) => ticks.set(rows, target.checked)}
                className="size-4 cursor-pointer accent-accent"
              />
            </label>
          </Th>
          {columnsOf(view).map((column) => (
            <ColumnHeading key={`${column.heading} ${column.detail}`} column={column} view={view} onSort={onSort} />
          ))}
          <Th className="p-0!">
            <span className="sr-only">Details</span>
          </Th>
        </tr>
      </thead>
      {groups.map((group) => (
        <tbody key={group.heading ?? ''}>
          {group.heading && (
            <tr className="bg-sunken max-lg:block">
              <Th scope="rowgroup" colSpan={columnsOf(view).length + 2} className="py-1! max-lg:block">
                {group.heading}
              </Th>
            </tr>
          )}
          {group.rows.map((row) => (
            <RankingRow
              key={`${row.id} ${row.stage}`}
              row={row}
              view={view}
              ticked={ticks.has(row)}
              onTick={ticks.set}
            />
          ))}
        </tbody>
      ))}
    </Table>
  );
}
