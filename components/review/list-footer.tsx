import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/lib/domain/wording/format';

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
        <Button size="small" className="text-ink" onClick={onClick}>
          {action}
        </Button>
      )}
    </div>
  );
}

interface PageFooterProps {
  shown: number;
  total: number;
  onMore?: () => void;
}

/** For a list that the server cuts short. */
export function PageFooter({ shown, total, onMore }: PageFooterProps): ReactElement | null {
  if (shown >= total) return null;
  return (
    <ListFooter action="Show more" onClick={onMore}>
      This page holds {formatCount(shown)} of {formatCount(total)}.
      {!onMore && ' The rest are in each strategy’s own history.'}
    </ListFooter>
  );
}
