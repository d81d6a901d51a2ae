import type { ReactElement, ReactNode } from 'react';
import { Button } from './button';

interface ListFooterProps {
  /** How much of the list is shown. */
  children: ReactNode;
  action: string;
  /** Left out when no more can be shown. */
  onClick?: () => void;
}

export function ListFooter({ children, action, onClick }: ListFooterProps): ReactElement {
  return (
    <div className="flex items-center justify-between gap-3 border-t border-line px-4 py-2 text-[13px] text-muted">
      {children}
      {onClick && (
        <Button size="small" className="text-ink print:hidden" onClick={onClick}>
          {action}
        </Button>
      )}
    </div>
  );
}
