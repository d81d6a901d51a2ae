import { useState, type ReactElement } from 'react';
import { formatCount } from '@/lib/domain/wording/format';
import { ListFooter } from './list-footer';

interface FoldedListProps {
  label?: string;
  atFirst?: number;
  children: ReactElement[];
}

/** Starts short, so that on a large desk one long list does not bury those below it. */
export function FoldedList({ label, atFirst = 15, children }: FoldedListProps): ReactElement {
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? children : children.slice(0, atFirst);
  return (
    <>
      <ul aria-label={label}>{shown}</ul>
      {shown.length < children.length && (
        <ListFooter
          action={`Show ${formatCount(children.length - shown.length)} more`}
          onClick={() => setExpanded(true)}
        >
          Showing the first {atFirst}.
        </ListFooter>
      )}
    </>
  );
}
