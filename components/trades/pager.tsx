import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/lib/domain/format';
import type { Cursors } from './use-cursors';

interface PagerProps {
  cursors: Cursors;
  nextCursor: string | null;
}

function showTopOfList({ currentTarget }: MouseEvent): void {
  currentTarget.closest('section')?.scrollIntoView();
}

export function Pager({ cursors, nextCursor }: PagerProps): ReactElement | null {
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
    <nav aria-label="Pages of trades" className="flex items-center gap-2 border-t border-line px-4 py-3 print:hidden">
      <p role="status" className="mr-auto text-[13px] text-muted tabular-nums">
        Page {formatCount(cursors.page)}
      </p>
      <Button size="small" disabled={cursors.page === 1} onClick={back}>
        <ChevronLeft /> Previous
      </Button>
      <Button size="small" disabled={nextCursor === null} onClick={forward}>
        Next <ChevronRight />
      </Button>
    </nav>
  );
}
