import dynamic from 'next/dynamic';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Segmented } from '@/components/ui/segmented';
import { Empty, Loading, Reloading } from '@/components/ui/states';
import { summaryQuery } from '@/lib/client/addresses/desk-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Total } from '@/lib/contracts/totals';
import { formatList } from '@/lib/domain/wording/format';
import type { FilterProps } from './desk-filters';
import { countedIn, isIndicative } from './desk-wording';
import { PnlCalendar } from './pnl-calendar';

// Loaded apart, so that the totals do not wait for the chart library.
const EquityChart = dynamic(async () => (await import('./equity-chart')).EquityChart, { loading: Loading });

const CONVERTED = 'converted';

function describeScope(total: Total, only: string | undefined): string | undefined {
  const { currency, leftOut } = total.converted;
  if (only) return `Only the strategies in ${only}, with nothing converted.`;
  return isIndicative(total)
    ? `Indicative, in ${currency}${leftOut.length > 0 ? `, and without ${formatList(leftOut)}` : ''}.`
    : undefined;
}

/** The equity curve and the calendar: converted, or exact in one currency. */
export function DaysCard({ total, params, ownerId, onChange }: FilterProps & { total: Total }): ReactElement {
  const currencies = Object.keys(total.netPnl);
  const converts = isIndicative(total);
  const isOwnOnly = currencies.every((currency) => currency === total.converted.currency);
  const usual = converts || isOwnOnly ? undefined : (countedIn(total)[0] ?? currencies[0]);
  const currency = (isOwnOnly ? undefined : currencies.find((each) => each === params.currency)) ?? usual;
  const options = [
    ...(converts ? [{ value: CONVERTED, label: 'Converted' }] : []),
    ...currencies.map((each) => ({ value: each, label: each })),
  ];
  const days = useRead('GET /api/v1/summary/days', { query: { ...summaryQuery(params), ownerId, currency } });
  return (
    <Card
      title="Day by day"
      description={describeScope(total, currency)}
      actions={
        options.length > 1 && (
          <Segmented
            label="Currency"
            hideLabel
            value={currency ?? CONVERTED}
            options={options}
            onChange={(chosen) => onChange({ currency: chosen === CONVERTED ? null : chosen })}
          />
        )
      }
    >
      <Reloading query={days}>
        {(totals) =>
          totals.days.some(({ trades, unpriced }) => trades > unpriced) ? (
            <div className="grid gap-x-8 gap-y-5 lg:grid-cols-[minmax(0,6fr)_minmax(0,5fr)]">
              <div className="min-w-0">
                <EquityChart totals={totals} />
              </div>
              <PnlCalendar totals={totals} month={params.month} onChoose={(month) => onChange({ month })} />
            </div>
          ) : (
            <Empty title="No amounts in these dates">Choose other dates, or give the trades their P&L.</Empty>
          )
        }
      </Reloading>
    </Card>
  );
}
