import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { LEADERBOARD_PAGE_SIZE } from '@/lib/client/leaderboard-params';
import { formatCount, plural } from '@/lib/domain/format';

export function Pages({
  page,
  total,
  onChange,
}: {
  page: number;
  total: number;
  onChange: (page: number) => void;
}): ReactElement {
  const first = (page - 1) * LEADERBOARD_PAGE_SIZE + 1;
  const last = Math.min(page * LEADERBOARD_PAGE_SIZE, total);
  const paged = total > LEADERBOARD_PAGE_SIZE;
  return (
    <div className="flex items-center gap-2 border-t border-line px-4 py-2">
      <p role="status" className="mr-auto text-[13px] text-muted tabular-nums">
        {paged && `${formatCount(first)}–${formatCount(last)} of `}
        {plural(total, 'strategy', 'strategies')}
      </p>
      {paged && (
        <nav aria-label="Pages" className="flex gap-2 print:hidden">
          <Button size="small" disabled={page === 1} onClick={() => onChange(page - 1)}>
            Previous
          </Button>
          <Button size="small" disabled={last === total} onClick={() => onChange(page + 1)}>
            Next
          </Button>
        </nav>
      )}
    </div>
  );
}
