import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { Time } from '@/components/ui/time';
import type { Period } from '@/lib/client/addresses/period-params';

/** An entry for a description list. A range with an end may hide later trades, which flags about today do see. */
export function LastTrade({ at, period }: { at: string | null; period: Period }): ReactElement {
  return (
    <Figure label="Last trade" note={period.to ? 'In this date range' : undefined}>
      {at && <Time at={at} dateOnly />}
    </Figure>
  );
}
