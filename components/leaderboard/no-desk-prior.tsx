import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Empty } from '@/components/ui/states';
import { MIN_STRATEGIES_FOR_DESK_PRIOR } from '@/lib/domain/strategy';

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
