import type { MouseEvent, ReactElement } from 'react';
import { Pager } from '@/components/ui/pager';
import type { Cursors } from '@/lib/client/api/use-cursors';
import { formatCount } from '@/lib/domain/wording/format';

interface TradePagesProps {
  cursors: Cursors;
  nextCursor: string | null;
}

function showTopOfList({ currentTarget }: MouseEvent): void {
  currentTarget.closest('section')?.scrollIntoView();
}

export function TradePages({ cursors, nextCursor }: TradePagesProps): ReactElement | null {
  if (cursors.page === 1 && nextCursor === null) return null;
  const back = (event: MouseEvent): void => {
    cursors.back();
    showTopOfList(event);
  };
  const forward = (event: MouseEvent): void => {
    // While a page loads, the one on screen still offers the cursor that was just followed.
    if (nextCursor && nextCursor !== cursors.current) cursors.forward(nextCursor);
    showTopOfList(event);
  };
  return (
    <Pager
      label="Pages of trades"
      onPrevious={cursors.page > 1 ? back : undefined}
      onNext={nextCursor === null ? undefined : forward}
    >
      Page {formatCount(cursors.page)}
    </Pager>
  );
}
