import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Pnl } from '@/components/ui/pnl';
import { useSession } from '@/lib/client/api/use-session';
import type { Contribution, ReviewMoney } from '@/lib/contracts/review-money';
import type { ReviewChanges } from '@/lib/contracts/reviews';
import { plural, roundTotal } from '@/lib/domain/wording/format';
import { formatTime } from '@/lib/domain/wording/format-time';
import { describeCurrencies, describeTraded, MONEY_WORDS } from '@/lib/domain/wording/money-words';
import { MoneyTotal } from './money-total';
import { StrategyName } from './strategy-name';

const RESTATED_SHOWN = 5;

export function MoneyCard({ changes: { since, money } }: { changes: ReviewChanges }): ReactElement {
  const { traded, restated, revalued } = money;
  const { timeZone } = useSession().desk;
  return (
    <Card flush className="overflow-hidden">
      <div className="grid gap-x-8 gap-y-4 p-4 sm:grid-cols-2 xl:grid-cols-3">
        <div className="sm:col-span-2 xl:col-span-1">
          <h2 className="font-semibold">{since ? MONEY_WORDS.sinceReview : MONEY_WORDS.soFar}</h2>
          <p className="text-2xl font-semibold">
            <MoneyTotal money={traded} />
          </p>
          <p className="mt-1 text-[13px] text-muted">
            {describeTraded(traded, since && `since ${formatTime(since.at, timeZone)}`)}
          </p>
        </div>
        <Largest title={MONEY_WORDS.winners} of={traded.winners} />
        <Largest title={MONEY_WORDS.losers} of={traded.losers} />
      </div>
      {restated.strategies.length > 0 && <Restated restated={restated} />}
      {revalued && (
        <div className="border-t border-line bg-page px-4 py-3">
          <h3 className="font-semibold">
            {MONEY_WORDS.revalued}: <Pnl amount={roundTotal(revalued.netPnl)} currency={revalued.currency} />
          </h3>
          <p className="text-[13px] text-muted">{MONEY_WORDS.whyRevalued} Each is listed under changes of settings.</p>
        </div>
      )}
    </Card>
  );
}

function Largest({ title, of }: { title: string; of: readonly Contribution[] }): ReactElement {
  return (
    <div className="min-w-0">
      <h3 className="mb-1 text-[13px] font-semibold">{title}</h3>
      {of.length === 0 ? <p className="text-[13px] text-muted">None.</p> : <Contributions label={title} of={of} />}
    </div>
  );
}

function Contributions({ label, of }: { label: string; of: readonly Contribution[] }): ReactElement {
  return (
    <ul aria-label={label} className="flex min-w-0 flex-col gap-1 text-[13px]">
      {of.map(({ strategy, netPnl }) => (
        <li key={strategy.id} className="flex items-baseline justify-between gap-3">
          <StrategyName {...strategy} />
          <Pnl amount={roundTotal(netPnl)} currency={strategy.currency} />
        </li>
      ))}
    </ul>
  );
}

function Restated({ restated }: Pick<ReviewMoney, 'restated'>): ReactElement {
  const more = restated.strategies.length - RESTATED_SHOWN;
  return (
    <div className="grid gap-x-8 gap-y-2 border-t border-line bg-page px-4 py-3 sm:grid-cols-2 xl:grid-cols-3">
      <div className="xl:col-span-2">
        <h3 className="font-semibold">
          {MONEY_WORDS.restated}: <MoneyTotal money={restated} />
        </h3>
        <p className="text-[13px] text-muted">
          {MONEY_WORDS.whyRestated} {describeCurrencies(restated)}
        </p>
      </div>
      <div className="min-w-0">
        <Contributions label={MONEY_WORDS.restated} of={restated.strategies.slice(0, RESTATED_SHOWN)} />
        {more > 0 && <p className="mt-1 text-[13px] text-muted">And {plural(more, 'other')}.</p>}
      </div>
    </div>
  );
}
