import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Pager } from '@/components/ui/pager';
import { Reloading } from '@/components/ui/states';
import { Table, Td, Th } from '@/components/ui/table';
import { useRead } from '@/lib/client/api/use-api';
import { formatCount } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import type { Pair } from './pair';

const PAGE_SIZE = 8;

interface RateTableProps {
  pair: Pair;
  count: number;
  onRemove?: (date: string) => void;
}

export function RateTable({ pair: { currency, base }, count, onRemove }: RateTableProps): ReactElement {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.ceil(count / PAGE_SIZE) - 1;
  const page = Math.min(wanted, lastPage);
  const offset = page * PAGE_SIZE;
  const query = useRead('GET /api/v1/rates/{currency}', { params: { currency }, query: { limit: PAGE_SIZE, offset } });
  return (
    <Reloading query={query}>
      {({ rates }) => (
        <>
          <Table label={`${currency} rates`}>
            <thead>
              <tr>
                <Th>From</Th>
                <Th figure>
                  {base} for 1 {currency}
                </Th>
                <Th className="pl-6 max-sm:hidden">Source</Th>
                {onRemove && (
                  <Th>
                    <span className="sr-only">Actions</span>
                  </Th>
                )}
              </tr>
            </thead>
            <tbody>
              {rates.map(({ date, rate, series, author }) => (
                <tr key={date}>
                  <Td className="whitespace-nowrap">{formatDate(date)}</Td>
                  <Td figure>{rate}</Td>
                  <Td className="pl-6 text-muted wrap-anywhere max-sm:hidden">{series ?? `Typed by ${author}`}</Td>
                  {onRemove && (
                    <Td figure className="py-1!">
                      <Button
                        size="small"
                        tone="quiet"
                        aria-label={`Remove the rate of ${formatDate(date)}`}
                        onClick={() => onRemove(date)}
                      >
                        Remove
                      </Button>
                    </Td>
                  )}
                </tr>
              ))}
            </tbody>
          </Table>
          {lastPage > 0 && (
            <Pager
              label={`Pages of ${currency} rates`}
              onPrevious={page > 0 ? () => setPage(page - 1) : undefined}
              onNext={page < lastPage ? () => setPage(page + 1) : undefined}
            >
              {formatCount(offset + 1)} to {formatCount(Math.min(offset + PAGE_SIZE, count))} of {formatCount(count)}
            </Pager>
          )}
        </>
      )}
    </Reloading>
  );
}
