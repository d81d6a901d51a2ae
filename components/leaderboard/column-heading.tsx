import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { Th } from '@/components/ui/table';
import { AxisLabels } from './axis-labels';
import { isSortedBy, type Column, type Sorting } from './column';
import type { View } from './view';

export type OnSort = (sorting: Sorting & Pick<View, 'reverse'>) => void;

/** A click sorts by the column, and a second click turns the list round. */
export function ColumnHeading({ column, view, onSort }: { column: Column; view: View; onSort: OnSort }): ReactElement {
  const { heading, detail, headingClass, figure, onAxis, sorting } = column;
  const isSorted = isSortedBy(column, view);
  const ascends = view.reverse !== (view.sort === 'name');
  const Arrow = ascends ? ArrowUp : ArrowDown;
  const words = (
    <>
      {isSorted && <Arrow aria-hidden className="mr-0.5 inline size-3 align-[-1.5px]" />}
      {heading}{' '}
      {detail && (
        <span data-detail className="mt-1 block">
          {detail}
        </span>
      )}
    </>
  );
  return (
    <Th
      figure={figure}
      aria-sort={isSorted ? (ascends ? 'ascending' : 'descending') : undefined}
      className={clsx(
        'aria-[sort]:font-semibold aria-[sort]:text-ink',
        !onAxis && 'max-lg:not-focus-within:sr-only',
        headingClass,
      )}
    >
      {sorting ? (
        <button
          type="button"
          onClick={() => onSort({ ...sorting, reverse: isSorted && !view.reverse })}
          className="cursor-pointer [text-align:inherit] hover:text-ink"
        >
          {words}
        </button>
      ) : (
        words
      )}
      {onAxis && <AxisLabels axis={view.axis} />}
    </Th>
  );
}
