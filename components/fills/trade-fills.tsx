'use client';
import type { ReactElement } from 'react';
import { Loaded } from '@/components/ui/states';
import { Table, Td, Th } from '@/components/ui/table';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { TradeFill, TradeFills as Fills } from '@/lib/contracts/fills';
import { formatAmount, formatCount, NO_FIGURE, plural } from '@/lib/domain/wording/format';
import { formatClock, formatDate } from '@/lib/domain/wording/format-time';
import { formatSize } from '@/lib/domain/wording/open-positions';

function FillRow({ at, quantity, price, fee, isShared, isExpiry }: TradeFill): ReactElement {
  const clock = formatClock(at, useSession().desk.timeZone);
  const note = isExpiry
    ? 'Expired, at a price given on import'
    : isShared && 'Part of a fill that reversed the position';
  return (
    <tr>
      <Td className="tabular-nums">
        <time dateTime={at}>
          <span className="whitespace-nowrap">{formatDate(clock)},</span> {clock.slice(11, 19)}
        </time>
        {note && <span className="block text-xs text-muted">{note}</span>}
      </Td>
      <Td figure>
        {quantity.startsWith('-') ? 'Sell' : 'Buy'} {formatSize(quantity)}
      </Td>
      <Td figure>{formatAmount(price)}</Td>
      <Td figure>{fee === null ? NO_FIGURE : formatAmount(fee)}</Td>
    </tr>
  );
}

function FillTable({ fills, total, pointValue }: Fills): ReactElement {
  return (
    <>
      <h3 className="font-semibold">Matched from {plural(total, 'fill')}</h3>
      <p className="text-[13px] text-muted">
        {pointValue !== null && `A move of 1 in price is worth ${formatSize(pointValue)} a unit. `}
        {total > fills.length && `The first ${formatCount(fills.length)} are shown.`}
      </p>
      <Table label="Fills" className="mt-2 rounded-md border border-line">
        <thead>
          <tr>
            <Th>Time</Th>
            <Th figure>Quantity</Th>
            <Th figure>Price</Th>
            <Th figure>Fee</Th>
          </tr>
        </thead>
        <tbody>
          {fills.map((fill, at) => (
            <FillRow key={at} {...fill} />
          ))}
        </tbody>
      </Table>
    </>
  );
}

/** Nothing, for a trade that was logged or imported already closed. */
export function TradeFills({ tradeId }: { tradeId: number }): ReactElement | null {
  const query = useRead('GET /api/v1/trades/{id}/fills', { params: { id: tradeId } });
  if (!query.error && !query.data?.total) return null;
  return (
    <section className="mt-4 min-w-0">
      <Loaded query={query}>{(fills) => <FillTable {...fills} />}</Loaded>
    </section>
  );
}
