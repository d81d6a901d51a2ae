import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PayoffFigures } from '@/components/verdict/payoff-figures';
import type { Standing } from '@/lib/contracts/standings';
import { hasAmounts } from '@/lib/domain/payoffs';
import { AdoptBreakEven } from './adopt-break-even';

export function PayoffsCard({ standing }: { standing: Standing }): ReactElement {
  return (
    <Card title="Payoffs">
      {hasAmounts(standing) ? (
        <>
          <dl className="grid grid-cols-2 gap-x-4 gap-y-3 sm:grid-cols-3">
            <PayoffFigures standing={standing} />
          </dl>
          <AdoptBreakEven standing={standing} />
        </>
      ) : (
        <p className="text-muted">Log trades with their P&L to see whether the wins pay for the losses.</p>
      )}
    </Card>
  );
}
