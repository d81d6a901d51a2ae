import type { ReactElement } from 'react';
import { Pager } from '@/components/ui/pager';
import { LEADERBOARD_PAGE_SIZE } from './leaderboard-params';
import { formatCount, plural } from '@/lib/domain/wording/format';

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
  return (
    <Pager
      label="Pages"
      onPrevious={page > 1 ? () => onChange(page - 1) : undefined}
      onNext={last < total ? () => onChange(page + 1) : undefined}
    >
      {total > LEADERBOARD_PAGE_SIZE && `${formatCount(first)}–${formatCount(last)} of `}
      {plural(total, 'strategy', 'strategies')}
    </Pager>
  );
}
