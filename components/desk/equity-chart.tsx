import type { ReactElement } from 'react';
import { formatCompact } from '@/components/charts/axis';
import { dateAxis } from '@/components/charts/date-axis';
import { PathChart } from '@/components/charts/path-chart';
import { LOOKS } from '@/components/charts/series';
import type { DailyTotals } from '@/lib/contracts/totals';
import { formatAmount, formatPnl, roundTotal } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { sizeInWords } from './desk-wording';
import { dayOfDate } from './months';

type Point = DailyTotals['days'][number];

/** There must be at least one day. */
function describeDrawdown({ days, currency }: DailyTotals): string {
  const deepest = days.reduce((x, y) => (Number(y.drawdown) > Number(x.drawdown) ? y : x));
  if (deepest.drawdown === '0') return 'No day has ended below an earlier peak.';
  const { drawdown } = days.at(-1) as Point;
  const end = drawdown === '0' ? 'at its peak' : `${sizeInWords(drawdown, currency)} below its peak`;
  return `It ends ${end}. The deepest drawdown was ${sizeInWords(deepest.drawdown, currency)}, on ${formatDate(deepest.date)}.`;
}

export function EquityChart({ totals }: { totals: DailyTotals }): ReactElement {
  const { days, currency } = totals;
  const { total } = days.at(-1) as Point;
  return (
    <>
      <p className="mb-2 text-[13px] text-muted">{describeDrawdown(totals)}</p>
      <PathChart
        summary={`Cumulative net P&L by date, ending at ${formatPnl(roundTotal(total))} ${currency}.`}
        points={days}
        x={{
          axis: dateAxis,
          value: ({ date }) => dayOfDate(date),
          text: ({ date }) => formatDate(date),
        }}
        y={{ format: formatCompact }}
        lines={[
          {
            label: `Net P&L, ${currency}`,
            look: LOOKS.main,
            value: (day) => Number(day.total),
            text: (day) => formatPnl(roundTotal(day.total)),
          },
        ]}
        band={{
          label: 'Drawdown from the peak',
          colour: 'var(--color-loss)',
          value: (day) => [Number(day.total), Number(day.total) + Number(day.drawdown)],
          text: (day) => formatAmount(roundTotal(day.drawdown)),
        }}
        level={0}
      />
    </>
  );
}
