import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Empty } from '@/components/ui/states';
import type { DeskPrior } from '@/lib/contracts/leaderboard';
import { formatRate, plural } from '@/lib/domain/format';
import { MIN_STRATEGIES_FOR_DESK_PRIOR } from '@/lib/domain/strategy';

export function DeskPriorNote({ prior: { a, b, strategies } }: { prior: DeskPrior }): ReactElement {
  return (
    <p className="text-[13px] text-muted">
      The desk prior is fitted to {strategies} live records, retired ones included, and is worth{' '}
      {plural(Math.round(a + b), 'imaginary trade')} at {formatRate(a / (a + b))}. A strategy whose break-even is not
      50% keeps the sceptical prior. Verdicts never use it.
    </p>
  );
}

export function NoDeskPrior({ onLeave }: { onLeave: () => void }): ReactElement {
  return (
    <Card>
      <Empty
        title="Too few strategies for a desk prior"
        action={<Button onClick={onLeave}>Use the sceptical prior</Button>}
      >
        It needs {MIN_STRATEGIES_FOR_DESK_PRIOR} live strategies with a break-even of 50% and a win or a loss in the
        date range.
      </Empty>
    </Card>
  );
}
