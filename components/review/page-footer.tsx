import type { ReactElement } from 'react';
import { ListFooter } from '@/components/ui/list-footer';
import { formatCount } from '@/lib/domain/wording/format';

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
