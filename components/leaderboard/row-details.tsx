import type { ReactElement } from 'react';
import { ChanceFigures } from '@/components/verdict/chance-figures';
import { FlagList } from '@/components/verdict/flag-list';
import { LastTrade } from '@/components/verdict/last-trade';
import { PayoffFigures } from '@/components/verdict/payoff-figures';
import { Reasons } from '@/components/verdict/reasons';
import type { Period } from '@/lib/client/addresses/period-params';
import type { Standing } from '@/lib/contracts/standings';
import { hasAmounts } from '@/lib/domain/judging/payoffs';

export function RowDetails({ row, period }: { row: Standing; period: Period }): ReactElement {
  return (
    <div className="grid gap-x-10 gap-y-3 lg:grid-cols-2">
      <div className="flex flex-col gap-2">
        <Reasons standing={row} />
        <FlagList flags={row.flags} />
      </div>
      <dl className="grid grid-cols-2 content-start gap-x-4 gap-y-2 sm:grid-cols-4">
        <ChanceFigures standing={row} />
        {hasAmounts(row) && <PayoffFigures standing={row} />}
        <LastTrade at={row.lastTradeAt} period={period} />
      </dl>
    </div>
  );
}
