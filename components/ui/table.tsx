import clsx from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface TableProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** Scrolls sideways, by keyboard too, when it cannot fit. */
export function Table({ label, className, children }: TableProps): ReactElement {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className={clsx('relative overflow-x-auto max-xl:scroll-shadow', className)}
    >
      <table aria-label={label} className="w-full [&_tbody_tr]:border-t [&_tbody_tr]:border-line">
        {children}
      </table>
    </div>
  );
}

const CELL = 'px-[var(--cell-padding,0.5rem)] py-2 first:pl-4 last:pr-4';
const FIGURE = 'text-right whitespace-nowrap tabular-nums';

export function Th({ figure, className, ...props }: { figure?: boolean } & ComponentProps<'th'>): ReactElement {
  return (
    <th
      scope="col"
      className={clsx(CELL, 'align-bottom text-xs font-medium text-muted', figure ? FIGURE : 'text-left', className)}
      {...props}
    />
  );
}

export function Td({ figure, className, ...props }: { figure?: boolean } & ComponentProps<'td'>): ReactElement {
  return <td className={clsx(CELL, figure && FIGURE, className)} {...props} />;
}
