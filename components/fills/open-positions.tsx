'use client';
import { useState, type ReactElement } from 'react';
import { useFolded } from '@/components/ui/folded-list';
import { Table, Td, Th } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { OpenPosition } from '@/lib/contracts/fills';
import { capitalised, formatAmount, NO_FIGURE } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { describeAge, formatSize } from '@/lib/domain/wording/open-positions';

const FIRST_SHOWN = 5;

export function OpenPositions({ open }: { open: readonly (OpenPosition & { strategy?: string })[] }): ReactElement {
  const { shown, footer } = useFolded(open, FIRST_SHOWN);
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
          {shown.map((position, at) => {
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
      {footer}
    </>
  );
}
