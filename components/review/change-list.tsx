import type { ReactElement, ReactNode } from 'react';
import { FoldedList } from '@/components/ui/folded-list';

interface ChangeListProps {
  title: string;
  /** Stands in for the rows when there are none. */
  none: string;
  /** Says where rows that are left out can be found. */
  elsewhere?: string;
  /** For a list that the server pages, which is not folded as well. */
  footer?: ReactNode;
  children?: ReactElement[];
}

export function ChangeList({ title, none, elsewhere, footer, children = [] }: ChangeListProps): ReactElement {
  return (
    <div>
      <div className="flex flex-wrap items-baseline gap-x-3 border-t border-line bg-page px-4 py-2 text-[13px]">
        <h3 className="font-semibold">{title}</h3>
        {(elsewhere || children.length === 0) && (
          <p className="min-w-0 text-muted wrap-anywhere">{elsewhere ?? none}</p>
        )}
      </div>
      {children.length > 0 &&
        (footer === undefined ? (
          <FoldedList label={title}>{children}</FoldedList>
        ) : (
          <ul aria-label={title}>{children}</ul>
        ))}
      {footer}
    </div>
  );
}
