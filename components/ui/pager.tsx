import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { MouseEventHandler, ReactElement, ReactNode } from 'react';
import { Button } from './button';

interface PagerProps {
  label: string;
  /** Left out where there is no such page. */
  onPrevious?: MouseEventHandler;
  onNext?: MouseEventHandler;
  /** Where the reader is. */
  children: ReactNode;
}

export function Pager({ label, onPrevious, onNext, children }: PagerProps): ReactElement {
  return (
    <div className="flex items-center gap-2 border-t border-line px-4 py-2">
      <p role="status" className="mr-auto text-[13px] text-muted tabular-nums">
        {children}
      </p>
      {(onPrevious || onNext) && (
        <nav aria-label={label} className="flex gap-2 print:hidden">
          <Button repeatable size="small" disabled={!onPrevious} onClick={onPrevious}>
            <ChevronLeft /> Previous
          </Button>
          <Button repeatable size="small" disabled={!onNext} onClick={onNext}>
            Next <ChevronRight />
          </Button>
        </nav>
      )}
    </div>
  );
}
