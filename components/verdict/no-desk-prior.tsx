import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Empty } from '@/components/ui/states';
import { DESK_PRIOR_NEEDS } from './desk-prior-wording';

export function NoDeskPrior({ onLeave }: { onLeave: () => void }): ReactElement {
  return (
    <Card>
      <Empty
        title="Too few strategies for a desk prior"
        action={<Button onClick={onLeave}>Use the sceptical prior</Button>}
      >
        {DESK_PRIOR_NEEDS}
      </Empty>
    </Card>
  );
}
