import clsx from 'clsx';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { RATES_ADDRESS } from '@/lib/client/addresses/desk-params';
import type { RecordParams } from '@/lib/client/addresses/strategy-params';
import type { Results, Total } from '@/lib/contracts/totals';
import { formatList, plural } from '@/lib/domain/wording/format';
import { isIndicative, periodLabel, TO_DATE, TO_DATE_LABELS } from './desk-wording';
import { SummedVerdict } from './summed-verdict';
import { ConvertedFigure, TotalParts } from './total-figure';

function Tile({ label, total, className }: { label: string; total: Total; className?: string }): ReactElement {
  return (
    <div className={clsx('min-w-0 rounded-md bg-page px-3 py-2 text-right', className)}>
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="overflow-x-auto text-base font-semibold xl:text-lg">
        <ConvertedFigure total={total} withCurrency />
        {total.trades === 0 && <span className="block text-xs font-normal text-muted">No trades</span>}
        <TotalParts total={total} />
      </dd>
    </div>
  );
}

interface TotalsCardProps {
  lead: string;
  results: Results;
  params: RecordParams;
}

export function TotalsCard({ lead, results, params }: TotalsCardProps): ReactElement {
  const { converted, unpriced, toDate } = results;
  const indicative = [results, ...Object.values(toDate)].some(isIndicative);
  return (
    <Card>
      <div className="flex flex-col gap-3">
        <h2 className="text-base font-semibold wrap-anywhere">{lead}</h2>
        {converted.leftOut.length > 0 && (
          <Notice tone="caution">
            The totals in {converted.currency} leave out {formatList(converted.leftOut)}, since no rate has been given.
            A desk head can give one under{' '}
            <Link href={RATES_ADDRESS} className="font-medium underline">
              Rates
            </Link>
            .
          </Notice>
        )}
        <dl aria-label="Net P&L" className="grid grid-cols-2 gap-2 md:grid-cols-3 lg:grid-cols-5">
          {TO_DATE.map((period) => (
            <Tile key={period} label={TO_DATE_LABELS[period]} total={toDate[period]} />
          ))}
          <Tile label={periodLabel(params)} total={results} className="max-lg:col-span-2" />
        </dl>
        {results.trades > 0 && (
          <p>
            <span className="text-muted">As one record:</span> <SummedVerdict verdict={results.verdict} /> {results.why}
          </p>
        )}
        {(indicative || unpriced > 0) && (
          <p className="text-[13px] text-muted">
            {indicative && (
              <>
                A figure marked ≈ is indicative: each day is converted at that day’s{' '}
                <Link href={RATES_ADDRESS} className="link">
                  rate
                </Link>
                , from the exact amounts under it.{' '}
              </>
            )}
            {unpriced > 0 &&
              `${plural(unpriced, 'trade has', 'trades have')} no amount, so no total includes ${unpriced === 1 ? 'it' : 'them'}.`}
          </p>
        )}
      </div>
    </Card>
  );
}
