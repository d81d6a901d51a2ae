import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Pnl } from '@/components/ui/pnl';
import type { FamilyStanding } from '@/lib/contracts/families';
import { formatCount, roundTotal } from '@/lib/domain/wording/format';
import { luckSentence } from './family-wording';

export function LuckCard({ family }: { family: FamilyStanding }): ReactElement | null {
  const { luck, tried, currency } = family;
  const [best] = family.strategies;
  if (!luck || !best) return null;
  const bars = [
    { label: `The best variant, ${best.name}`, amount: best.netPnl, colour: 'bg-accent' },
    { label: `Luck’s best of ${formatCount(tried)}, typically`, amount: luck.typical, colour: 'bg-edge' },
    { label: `Luck’s best of ${formatCount(tried)}, one time in 20`, amount: luck.rare, colour: 'bg-edge' },
  ];
  const longest = Math.max(...bars.map(({ amount }) => Number(amount)));
  return (
    <Card title="The best one against luck" description={luckSentence(family, luck.chance)}>
      <dl className="flex flex-col gap-2">
        {bars.map(({ label, amount, colour }, place) => (
          <div key={place} className="grid items-center gap-x-4 sm:grid-cols-[17rem_1fr]">
            <dt className="wrap-anywhere">{label}</dt>
            <dd className="grid grid-cols-[1fr_8rem] items-center gap-x-2 text-right">
              <span
                aria-hidden
                className={clsx('h-3 rounded-sm', colour)}
                style={{ width: `${(100 * Math.max(Number(amount), 0)) / longest}%` }}
              />
              <Pnl amount={roundTotal(amount)} currency={currency} />
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 text-xs text-muted">
        Luck’s figures are approximate, for unrelated variants with days of the same sizes. Variants that are much alike
        give luck fewer chances. The verdict holds either way.
      </p>
    </Card>
  );
}
