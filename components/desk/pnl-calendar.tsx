import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { CONTROL_CLASS } from '@/components/ui/field';
import { Pnl } from '@/components/ui/pnl';
import { TONES } from '@/components/ui/tones';
import type { DailyTotals } from '@/lib/contracts/totals';
import { parseDecimal, toDecimal } from '@/lib/domain/money/money';
import { formatCount, formatPnl, plural, roundTotal } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import { monthOf, weeksOf } from './months';

type DayTotal = DailyTotals['days'][number];

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const SHORT = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
  signDisplay: 'exceptZero',
});

function monthInWords(month: string): string {
  return formatDate(`${month}-01`).slice('1 '.length);
}

function sumOf(days: readonly DayTotal[]): string {
  return toDecimal(days.reduce((sum, { netPnl }) => sum + (parseDecimal(netPnl) ?? 0n), 0n));
}

function DayCell({ date, day, currency }: { date: string; day?: DayTotal; currency: string }): ReactElement {
  const number = (
    <span className="block text-left text-[11px] text-muted">
      {Number(date.slice(8))}
      {day?.unpriced ? '*' : ''}
    </span>
  );
  if (!day) return <td className="h-11 rounded bg-page px-1 align-top">{number}</td>;
  const { netPnl, trades, unpriced } = day;
  const tone = netPnl === '0' ? 'neutral' : netPnl.startsWith('-') ? 'loss' : 'gain';
  const lacking = unpriced > 0 ? `, ${formatCount(unpriced)} with no amount` : '';
  return (
    <td
      title={`${formatDate(date)}: ${formatPnl(roundTotal(netPnl))} ${currency} from ${plural(trades, 'trade')}${lacking}`}
      className={clsx('h-11 rounded px-0.5 align-top font-medium sm:px-1', TONES[tone])}
    >
      {number}
      {trades > unpriced && SHORT.format(Number(netPnl))}
    </td>
  );
}

interface PnlCalendarProps {
  totals: DailyTotals;
  /** The latest month with a trade is shown, unless this is another. */
  month: string | null;
  onChoose: (month: string) => void;
}

export function PnlCalendar({ totals: { days, currency }, month: wanted, onChoose }: PnlCalendarProps): ReactElement {
  const months = [...new Set(days.map(({ date }) => monthOf(date)))];
  const place = wanted && months.includes(wanted) ? months.indexOf(wanted) : months.length - 1;
  const [earlier, month, later] = [months[place - 1], months[place] as string, months[place + 1]];
  const shown = days.filter(({ date }) => monthOf(date) === month);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-1">
        <Button
          repeatable
          tone="quiet"
          size="small"
          aria-label="Earlier month"
          disabled={!earlier}
          onClick={() => earlier && onChoose(earlier)}
        >
          <ChevronLeft />
        </Button>
        <select
          aria-label="Month"
          value={month}
          onChange={({ target }) => onChoose(target.value)}
          className={CONTROL_CLASS}
        >
          {months.map((each) => (
            <option key={each} value={each}>
              {monthInWords(each)}
            </option>
          ))}
        </select>
        <Button
          repeatable
          tone="quiet"
          size="small"
          aria-label="Later month"
          disabled={!later}
          onClick={() => later && onChoose(later)}
        >
          <ChevronRight />
        </Button>
        <p className="ml-auto font-semibold">
          <Pnl amount={roundTotal(sumOf(shown))} currency={currency} />
        </p>
      </div>
      <table
        aria-label={`Daily P&L in ${monthInWords(month)}`}
        className="w-full table-fixed border-separate border-spacing-0.5 text-right text-[11px] whitespace-nowrap tabular-nums sm:text-[13px] lg:max-xl:text-[11px]"
      >
        <thead>
          <tr className="text-xs text-muted [&_th]:px-1 [&_th]:font-medium">
            {WEEKDAYS.map((weekday) => (
              <th key={weekday} scope="col" className="text-left">
                {weekday}
              </th>
            ))}
            <th scope="col" className="max-sm:hidden">
              Week
            </th>
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => {
            const traded = shown.filter(({ date }) => week.includes(date));
            return (
              <tr key={week.join()}>
                {week.map((date, weekday) =>
                  date ? (
                    <DayCell key={date} date={date} day={traded.find((day) => day.date === date)} currency={currency} />
                  ) : (
                    <td key={weekday} />
                  ),
                )}
                <td className="px-1 pb-1.5 align-bottom font-semibold max-sm:hidden">
                  {traded.some(({ trades, unpriced }) => trades > unpriced) && SHORT.format(Number(sumOf(traded)))}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown.some(({ unpriced }) => unpriced > 0) && (
        <p className="text-xs text-muted">* A trade on that day has no amount.</p>
      )}
    </div>
  );
}
