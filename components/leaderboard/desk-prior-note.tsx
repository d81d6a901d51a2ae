import type { ReactElement } from 'react';
import type { DeskPrior } from '@/lib/contracts/leaderboard';
import { formatRate, plural } from '@/lib/domain/format';

export function DeskPriorNote({ prior: { a, b, strategies } }: { prior: DeskPrior }): ReactElement {
  return (
    <p className="text-[13px] text-muted">
      The desk prior is fitted to {strategies} live records, retired ones included, and is worth{' '}
      {plural(Math.round(a + b), 'imaginary trade')} at {formatRate(a / (a + b))}. A strategy whose break-even is not
      50% keeps the sceptical prior. Verdicts never use it.
    </p>
  );
}
