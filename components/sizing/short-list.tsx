import { useState, type ReactElement } from 'react';
import { ListFooter } from '@/components/review/list-footer';
import { formatCount } from '@/lib/domain/wording/format';

const MORE_ROWS = 50;

interface ShortListProps<Item> {
  label: string;
  items: readonly Item[];
  first: number;
  children: (item: Item) => ReactElement;
}

/** Unfolds a part at a time, since a desk may have a thousand rows. */
export function ShortList<Item>({ label, items, first, children }: ShortListProps<Item>): ReactElement {
  const [shown, setShown] = useState(first);
  const more = Math.min(MORE_ROWS, items.length - shown);
  return (
    <>
      <ul aria-label={label}>{items.slice(0, shown).map(children)}</ul>
      {more > 0 && (
        <ListFooter action={`Show ${more} more`} onClick={() => setShown(shown + MORE_ROWS)}>
          Showing {formatCount(shown)} of {formatCount(items.length)}.
        </ListFooter>
      )}
    </>
  );
}
