'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Empty, Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { CurrencyCard } from './currency-card';

export function RatesScreen(): ReactElement {
  return (
    <Loaded query={useRead('GET /api/v1/rates', {})}>
      {({ base, currencies }) =>
        currencies.length === 0 ? (
          <Card>
            <Empty title="No rates are needed">
              Every strategy is in {base}, the desk’s currency. Once one is in another, its rates go here.
            </Empty>
          </Card>
        ) : (
          <>
            <p className="text-muted">
              Totals in {base} convert each day’s P&L at the latest rate on or before that day. Days before the first
              rate use the first. No trade is ever changed.
            </p>
            {currencies.map((listed) => (
              <CurrencyCard key={`${base} ${listed.currency}`} base={base} listed={listed} />
            ))}
          </>
        )
      }
    </Loaded>
  );
}
