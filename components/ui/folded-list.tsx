import { useState, type ReactElement } from 'react';
import { formatCount } from '@/lib/domain/wording/format';
import { ListFooter } from './list-footer';

const MORE_ROWS = 100;

interface Folded<Item> {
  shown: readonly Item[];
  /** Null once everything is shown. */
  footer: ReactElement | null;
}

/** Starts short, so that a long list does not bury what is below it, and unfolds a part at a time. */
export function useFolded<Item>(items: readonly Item[], atFirst: number): Folded<Item> {
  const [count, setCount] = useState(atFirst);
  const more = Math.min(MORE_ROWS, items.length - count);
  const footer = (
    <ListFooter action={`Show ${more} more`} onClick={() => setCount(count + MORE_ROWS)}>
      Showing {formatCount(count)} of {formatCount(items.length)}.
    </ListFooter>
  );
  return { shown: items.slice(0, count), footer: more > 0 ? footer : null };
}

interface FoldedListProps {
  label?: string;
  atFirst?: number;
  children: ReactElement[];
}

export function FoldedList({ label, atFirst = 15, children }: FoldedListProps): ReactElement {
  const { shown, footer } = useFolded(children, atFirst);
  return (
    <>
      <ul aria-label={label}>{shown}</ul>
      {footer}
    </>
  );
}
