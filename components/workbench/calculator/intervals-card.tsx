import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { formatInterval } from '@/lib/domain/wording/format';
import type { Solved } from './use-calculation';

export function IntervalsCard({ solved: { posterior, wilson } }: { solved: Solved }): ReactElement {
  return (
    <Card title="Two intervals, two claims">
      <dl className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Figure
          label="95% credible interval"
          note="Given this prior and this record, there is a 95% chance that the true hit rate is in this range."
        >
          {formatInterval(posterior)}
        </Figure>
        <Figure
          label="95% Wilson confidence interval"
          note="Uses no prior. About 95% of ranges made this way hold the true hit rate; it gives no chance for this one."
        >
          {wilson ? formatInterval(wilson) : 'Needs a trade'}
        </Figure>
      </dl>
    </Card>
  );
}
