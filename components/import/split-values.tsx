'use client';
import type { ReactElement, ReactNode } from 'react';
import { useFolded } from '@/components/ui/folded-list';
import { Pnl } from '@/components/ui/pnl';
import type { SplitValue } from '@/lib/contracts/splits';
import { NO_VALUE, SPLIT_WORDS, type SplitKind } from '@/lib/domain/split';
import { plural } from '@/lib/domain/wording/format';

const FIRST_SHOWN = 8;

interface SplitValuesProps<Value> {
  by: SplitKind;
  values: readonly Value[];
  pickerFor?: (value: Value, name: string) => ReactNode;
}

/** Each value's trades and P&L. On a phone, its strategy goes on a line of its own. */
export function SplitValues<Value extends SplitValue>({
  by,
  values,
  pickerFor,
}: SplitValuesProps<Value>): ReactElement {
  const { shown, footer } = useFolded(values, FIRST_SHOWN);
  return (
    <div className="*:px-0">
      <ul aria-label={`Trades by ${SPLIT_WORDS[by][0]}`}>
        {shown.map((each) => {
          const name = each.value === NO_VALUE ? `No ${SPLIT_WORDS[by][0]}` : each.value;
          return (
            <li key={each.value} className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t border-line py-1.5">
              <span className="min-w-0 basis-full font-medium wrap-anywhere md:flex-1">{name}</span>
              <span className="text-muted tabular-nums max-md:flex-1 md:text-right">
                {plural(each.trades, 'trade')}
              </span>
              <span className="flex min-w-32 flex-col items-end">
                {Object.entries(each.netPnl).map(([currency, amount]) => (
                  <Pnl key={currency} amount={amount} currency={currency} />
                ))}
              </span>
              {pickerFor && <span className="flex min-w-0 basis-full md:basis-2/5">{pickerFor(each, name)}</span>}
            </li>
          );
        })}
      </ul>
      {footer}
    </div>
  );
}
