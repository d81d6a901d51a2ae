'use client';
import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { memo, useState, type MouseEvent, type ReactElement } from 'react';
import { duringPeriod } from '@/components/period/period-wording';
import { Button } from '@/components/ui/button';
import { NoFigure } from '@/components/ui/figure';
import { Td } from '@/components/ui/table';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { isSortedBy } from './column';
import { columnsOf } from './columns';
import { RowDetails } from './row-details';
import { useChangeHighlight } from './use-change-highlight';
import type { Ticks } from './use-ticks';
import type { View } from './view';

const CAPTION =
  'max-lg:before:block max-lg:before:leading-tight max-lg:before:whitespace-pre max-lg:before:text-[11px] max-lg:before:font-normal max-lg:before:text-muted max-lg:before:content-[attr(data-caption)]';

/** The name is the real link. The rest of the row follows it, unless the click ended a selection. */
function followRowLink(event: MouseEvent<HTMLElement>): void {
  if ((event.target as Element).closest('a, [data-control]') || getSelection()?.isCollapsed === false) return;
  event.currentTarget.querySelector<HTMLElement>('[data-row-link]')?.click();
}

interface RankingRowProps {
  row: LeaderboardRow;
  view: View;
  ticked: boolean;
  onTick: Ticks['set'];
}

function Row({ row, view, ticked, onTick }: RankingRowProps): ReactElement {
  const element = useChangeHighlight([row.trades, row.wins, row.losses, row.netPnl].join(), duringPeriod(view.period));
  const [expanded, setExpanded] = useState(false);
  const columns = columnsOf(view);
  return (
    <>
      <tr
        ref={element}
        onClick={followRowLink}
        className={clsx(
          'relative cursor-pointer flex-wrap gap-y-2 hover:bg-page max-xl:text-[13px] max-lg:flex max-lg:py-3 max-lg:pr-3 max-lg:pl-8 md:max-lg:pr-12 lg:h-12',
          expanded && 'bg-page',
          row.status === 'retired' && 'text-muted **:[svg]:grayscale',
        )}
      >
        <Td data-control className="p-0! max-lg:absolute max-lg:top-8 max-lg:left-0 lg:w-8">
          {!row.fold && (
            <label className="flex h-11 w-8 cursor-pointer items-center justify-center lg:justify-end lg:pr-1">
              <input
                type="checkbox"
                aria-label={`Tick ${row.name}`}
                checked={ticked}
                onChange={() => onTick([row], !ticked)}
                className="size-4 cursor-pointer accent-accent"
              />
            </label>
          )}
        </Td>
        {columns.map((column, index) => (
          <Td
            key={index}
            figure={column.figure}
            data-caption={column.caption}
            data-sorted={(column.figure && isSortedBy(column, view)) || undefined}
            className={clsx(
              'data-sorted:font-semibold max-lg:p-0! lg:py-1.5',
              column.className,
              column.caption && CAPTION,
            )}
          >
            {column.cell(row, view) ?? <NoFigure />}
          </Td>
        ))}
        <Td
          data-control
          className="p-0! max-lg:order-1 max-lg:self-center md:max-lg:absolute md:max-lg:right-1 lg:w-10"
        >
          <Button
            tone="quiet"
            size="small"
            aria-label={`Details of ${row.name}`}
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            <ChevronDown className={clsx(expanded && 'rotate-180')} />
          </Button>
        </Td>
      </tr>
      {expanded && (
        <tr className="border-t-0! bg-page max-lg:block">
          <td colSpan={columns.length + 2} className="pt-2 pr-3 pb-4 pl-8 max-lg:block lg:pl-21">
            <RowDetails row={row} period={view.period} />
          </td>
        </tr>
      )}
    </>
  );
}

/** A tick, or a letter typed in the search, does not redraw a hundred curves. */
export const RankingRow = memo(Row);
