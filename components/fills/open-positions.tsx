'use client';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Table, Td, Th } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { OpenPosition } from '@/lib/contracts/fills';
import { capitalised, formatAmount, formatCount, NO_FIGURE } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { describeAge, formatSize } from '@/lib/domain/wording/open-positions';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 100;

export function OpenPositions({ open }: { open: readonly (OpenPosition & { strategy?: string })[] }): ReactElement {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [now] = useState(Date.now);
  return (
    <>
      <Table label="Open positions">
        <thead>
          <tr>
            <Th>Contract</Th>
            <Th figure>Position</Th>
            <Th figure className="max-sm:hidden">
              Average price
            </Th>
            <Th figure className="max-sm:hidden">
              Last fill
            </Th>
            <Th figure>Open for</Th>
          </tr>
        </thead>
        <tbody>
          {open.slice(0, shown).map((position, at) => {
            const { symbol, strategy, account, expiry, side, quantity, averagePrice, lastFillAt } = position;
            const about = new Set([strategy, account, expiry && `Expiry ${formatDate(expiry)}`].filter(Boolean));
            return (
              <tr key={at}>
                <Td className="wrap-anywhere">
                  <span className="font-medium">{symbol}</span>
                  <span className="block text-xs text-muted">{[...about].join(' · ')}</span>
                </Td>
                <Td figure>
                  {capitalised(side)} {formatSize(quantity)}
                </Td>
                <Td figure className="max-sm:hidden">
                  {averagePrice === null ? NO_FIGURE : formatAmount(averagePrice)}
                </Td>
                <Td figure className="max-sm:hidden">
                  <Time at={lastFillAt} />
                </Td>
                <Td figure>{describeAge(position, now)}</Td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      {open.length > shown && (
        <Button tone="quiet" size="small" className="m-1.5" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show more ({formatCount(open.length - shown)} left)
        </Button>
      )}
    </>
  );
}
