import type { ReactElement, ReactNode } from 'react';
import { formatCount } from '@/lib/domain/wording/format';

interface RowListProps {
  label: string;
  /** The server lists only the first of a long run. */
  total: number;
  rows: readonly ReactNode[];
}

export function RowList({ label, total, rows }: RowListProps): ReactElement {
  return (
    <ul
      aria-label={label}
      tabIndex={0}
      className="flex max-h-56 flex-col gap-1 overflow-y-auto rounded-md bg-sunken px-3 py-2 text-[13px] wrap-anywhere tabular-nums"
    >
      {rows.map((row, index) => (
        <li key={index}>{row}</li>
      ))}
      {total > rows.length && <li className="text-muted">And {formatCount(total - rows.length)} more.</li>}
    </ul>
  );
}
