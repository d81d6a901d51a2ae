'use client';
import clsx from 'clsx';
import { useEffect, useRef, type MouseEvent, type ReactElement } from 'react';
import { Td } from '@/components/ui/table';
import type { LeaderboardRow } from '@/lib/contracts/leaderboard';
import { COLUMNS, type View } from './columns';

const HIGHLIGHT_MS = 2500;
const CAPTION =
  'max-lg:before:block max-lg:before:leading-tight max-lg:before:whitespace-pre max-lg:before:text-[11px] max-lg:before:font-normal max-lg:before:text-muted max-lg:before:content-[attr(data-caption)]';

/** The name is the real link. The rest of the row follows it, unless the click ended a selection. */
function followRowLink(event: MouseEvent<HTMLElement>): void {
  if ((event.target as Element).closest('a') || getSelection()?.isCollapsed === false) return;
  event.currentTarget.querySelector<HTMLElement>('[data-row-link]')?.click();
}

export function RankingRow({ row, view }: { row: LeaderboardRow; view: View }): ReactElement {
  const element = useRef<HTMLTableRowElement>(null);
  const record = [row.trades, row.wins, row.losses, row.netPnl].join();
  const shown = useRef(record);
  useEffect(() => {
    if (shown.current === record) return;
    shown.current = record;
    element.current?.animate(
      { backgroundColor: ['var(--color-caution-wash)', 'transparent'] },
      { duration: HIGHLIGHT_MS, easing: 'ease-in' },
    );
  }, [record]);

  return (
    <tr
      ref={element}
      onClick={followRowLink}
      className="relative cursor-pointer flex-wrap gap-y-2 hover:bg-page max-xl:text-[13px] max-lg:flex max-lg:py-3 max-lg:pr-3 max-lg:pl-8 lg:h-12"
    >
      {COLUMNS.map((column, index) => (
        <Td
          key={index}
          figure={column.figure}
          data-caption={column.caption}
          className={clsx(
            'max-lg:p-0! lg:py-1',
            column.className,
            column.caption && CAPTION,
            column.isRankedBy?.(view) && 'font-semibold',
          )}
        >
          {column.cell(row, view) ?? <span className="font-normal text-muted">–</span>}
        </Td>
      ))}
    </tr>
  );
}
