import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { useSession } from '@/lib/client/api/use-session';
import type { Currencies } from '@/lib/contracts/rates';
import { can } from '@/lib/domain/permissions';
import { plural } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { rateInWords } from './pair';
import { RateDialog } from './rate-dialog';
import { RateTable } from './rate-table';
import { RemoveRatesDialog } from './remove-rates-dialog';
import { SeriesDialog } from './series-dialog';

interface CurrencyCardProps {
  base: string;
  listed: Currencies['currencies'][number];
}

export function CurrencyCard({ base, listed }: CurrencyCardProps): ReactElement {
  const { currency, strategies, rates, latest } = listed;
  const pair = { currency, base };
  const mayChange = can(useSession().user, 'manageDesk');
  const [open, setOpen] = useState<'type' | 'series' | { removing: string | undefined }>();
  const close = (): void => setOpen(undefined);
  const standing = latest
    ? `${rateInWords(pair, latest.rate)} from ${formatDate(latest.date)}.`
    : `It has no rate, so totals in ${base} leave it out.`;
  return (
    <Card
      flush
      title={currency}
      description={`${standing} ${plural(strategies, 'strategy is', 'strategies are')} in ${currency}.`}
      actions={
        mayChange && (
          <>
            {rates > 1 && (
              <Button size="small" tone="quiet" onClick={() => setOpen({ removing: undefined })}>
                Remove all
              </Button>
            )}
            <Button size="small" onClick={() => setOpen('series')}>
              Take from a series
            </Button>
            <Button size="small" tone={latest ? 'plain' : 'primary'} onClick={() => setOpen('type')}>
              Add a rate
            </Button>
          </>
        )
      }
    >
      {rates > 0 && (
        <RateTable pair={pair} count={rates} onRemove={mayChange ? (date) => setOpen({ removing: date }) : undefined} />
      )}
      {open === 'type' && <RateDialog pair={pair} onClose={close} />}
      {open === 'series' && <SeriesDialog pair={pair} onClose={close} />}
      {typeof open === 'object' && <RemoveRatesDialog pair={pair} date={open.removing} count={rates} onClose={close} />}
    </Card>
  );
}
