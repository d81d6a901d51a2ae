import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { Notice } from '@/components/ui/notice';
import { Pnl } from '@/components/ui/pnl';
import { Time } from '@/components/ui/time';
import type { ImportReport } from '@/lib/contracts/imports';
import { formatCount, formatPnl, plural } from '@/lib/domain/wording/format';
import { describeSkipped } from '@/lib/domain/import';
import { describeFills } from '@/lib/domain/wording/open-positions';
import { LeftOpen } from './left-open';

function comparedWith({ agrees, amount }: NonNullable<ImportReport['ownTotal']>, total: string | undefined): string {
  if (!agrees) return 'Differs from';
  return amount === total ? 'Agrees with' : 'Within rounding of';
}

/** What the file holds, then what becomes of its rows. */
export function ReportFigures({
  report,
  applyChanges,
}: {
  report: ImportReport;
  applyChanges?: boolean;
}): ReactElement {
  const { wins, losses, scratches, ownTotal, firstClose, lastClose, changed } = report;
  const totals = Object.entries(report.netPnl);
  const assumed = report.currencyAssumed && `Amounts that name no currency are taken as ${report.currencyAssumed}.`;
  const remarks = assumed ? [assumed, ...report.remarks] : report.remarks;
  return (
    <>
      {ownTotal && !ownTotal.agrees && (
        <Notice tone="loss">
          <b className="font-semibold">The totals disagree.</b> The trades add up to {formatPnl(totals[0]?.[1] ?? '0')},
          but the file states {formatPnl(ownTotal.amount)}. Look for missing or skipped rows, and at how fees are read.
        </Notice>
      )}
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 md:grid-cols-4">
        <Figure small label="Format" note={report.fills !== undefined && describeFills(report)}>
          {report.format}
        </Figure>
        <Figure
          small
          label={report.fills === undefined ? 'Closed trades' : 'Round trips'}
          note={`${plural(wins, 'win')}, ${plural(losses, 'loss', 'losses')}, ${plural(scratches, 'scratch', 'scratches')}`}
        >
          {formatCount(report.trades)}
          {report.fills === undefined && (
            <span className="font-normal"> in {plural(report.positions, 'position')}</span>
          )}
        </Figure>
        <Figure
          small
          label="Net P&L"
          note={ownTotal && `${comparedWith(ownTotal, totals[0]?.[1])} the file’s ${formatPnl(ownTotal.amount)}`}
        >
          {totals.length === 0 && 'None given'}
          {totals.map(([currency, amount]) => (
            <div key={currency}>
              <Pnl amount={amount} currency={currency} />
            </div>
          ))}
        </Figure>
        <Figure small label="Dates covered">
          {firstClose && lastClose ? (
            <>
              <Time at={firstClose} dateOnly /> <span className="font-normal">to</span> <Time at={lastClose} dateOnly />
            </>
          ) : (
            'None'
          )}
        </Figure>
        <Figure small label="New">
          {formatCount(report.added)}
        </Figure>
        <Figure small label="Duplicates" note={report.duplicates > 0 && 'Already on record'}>
          {formatCount(report.duplicates)}
        </Figure>
        <Figure
          small
          label="Changed"
          note={changed > 0 && (applyChanges ? 'Taken as corrections' : 'Left as on record')}
        >
          {formatCount(changed)}
        </Figure>
        <Figure small label="Skipped" note={describeSkipped(report.skippedBy)}>
          {formatCount(report.skipped)}
        </Figure>
      </dl>
      {remarks.length > 0 && (
        <Notice>
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Notice>
      )}
      <LeftOpen report={report} />
    </>
  );
}
