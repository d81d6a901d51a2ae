import type { ReactElement } from 'react';
import { formatCompact, spanOf } from '@/components/charts/axis';
import { dateAxis, placeOfClock } from '@/components/charts/date-axis';
import { PathChart } from '@/components/charts/path-chart';
import { LOOKS } from '@/components/charts/series';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Empty } from '@/components/ui/states';
import { useSession } from '@/lib/client/api/use-session';
import type { Path } from '@/lib/contracts/standings';
import {
  formatCount,
  formatInterval,
  formatPnl,
  formatProbability,
  formatRate,
  formatSetRate,
  plural,
} from '@/lib/domain/wording/format';
import { formatClock, formatDate } from '@/lib/domain/wording/format-time';
import { PRIORS } from '@/lib/domain/ledger/strategy';

type Point = Path['points'][number];

const DECIDED_AXIS = {
  label: 'Wins and losses so far',
  value: (point: Point): number => point.decided,
  text: ({ wins, decided, date }: Point): string =>
    `${plural(wins, 'win')} in ${formatCount(decided)} · ${formatDate(date)}`,
};

/** The dates on which the strategy's rules changed. */
interface Marked {
  markers: readonly string[];
}

const MARKED = 'Rules changed';

/** Each falls after the last point that came before its date. */
function marksAmong(points: readonly Point[], markers: readonly string[]): { label: string; at: number[] } {
  const before = (date: string): Point | undefined => points[points.findIndex((point) => point.date >= date) - 1];
  return { label: MARKED, at: markers.flatMap((date) => before(date)?.decided ?? []) };
}

function NothingDecided(): ReactElement {
  return <Empty title="No wins or losses yet">The line starts with the first one.</Empty>;
}

export function HitRateChart({ points, markers }: Marked & { points: Point[] }): ReactElement {
  const last = points.at(-1);
  if (!last?.decided) return <NothingDecided />;
  const [lowest, highest] = spanOf(points.map((point) => point.sceptical.mean));
  return (
    <PathChart
      summary={`Shrunk hit rate through the record. It has ranged from ${formatRate(lowest)} to ${formatRate(highest)}, and is now ${formatRate(last.sceptical.mean)} with a 95% interval of ${formatInterval(last.sceptical)}.`}
      points={points}
      x={DECIDED_AXIS}
      y={{ format: formatSetRate }}
      marks={marksAmong(points, markers)}
      lines={[
        {
          label: 'Shrunk hit rate',
          look: LOOKS.main,
          value: ({ sceptical }) => sceptical.mean,
          text: ({ sceptical }) => formatRate(sceptical.mean),
        },
        {
          label: 'Break-even',
          look: LOOKS.second,
          value: ({ breakEven }) => breakEven,
          text: ({ breakEven }) => formatRate(breakEven),
        },
      ]}
      band={{
        label: '95% interval',
        colour: LOOKS.main.colour,
        value: ({ sceptical }) => [sceptical.low, sceptical.high],
        text: ({ sceptical }) => formatInterval(sceptical),
      }}
    />
  );
}

export function EdgeChart({ points, markers }: Marked & { points: Point[] }): ReactElement {
  const last = points.at(-1);
  if (!last?.decided) return <NothingDecided />;
  const [lowest, highest] = spanOf(points.map((point) => point.sceptical.pEdge));
  return (
    <PathChart
      summary={`P(edge) through the record. Under the sceptical prior it has ranged from ${formatProbability(lowest)} to ${formatProbability(highest)}, and is now ${formatProbability(last.sceptical.pEdge)}. Under the flat prior it is now ${formatProbability(last.flat.pEdge)}.`}
      points={points}
      x={DECIDED_AXIS}
      y={{ format: formatSetRate, span: [0, 1] }}
      marks={marksAmong(points, markers)}
      lines={PRIORS.map((prior) => ({
        label: `${PRIOR_LABELS[prior]} prior`,
        look: prior === 'sceptical' ? LOOKS.main : LOOKS.second,
        value: (point: Point) => point[prior].pEdge,
        text: (point: Point) => formatProbability(point[prior].pEdge),
      }))}
    />
  );
}

export function PnlChart({
  points,
  currency,
  markers,
}: Marked & { points: Path['pnl']; currency: string }): ReactElement {
  const { timeZone } = useSession().desk;
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last)
    return <Empty title="No amounts yet">The line starts with the first trade that has a P&L.</Empty>;
  const placed = [{ ...first, trades: 0, total: '0' }, ...points].map((point) => ({
    ...point,
    place: placeOfClock(formatClock(point.at, timeZone)),
  }));
  // Dates cannot spread out a single day, whose trades may even share one time.
  const isOneDay = first.date === last.date;
  return (
    <PathChart
      summary={`Cumulative net P&L. It stands at ${formatPnl(last.total)} ${currency} after ${plural(last.trades, 'trade')}.`}
      points={placed}
      x={{
        label: isOneDay ? `Trades on ${formatDate(first.date)}` : undefined,
        axis: isOneDay ? undefined : dateAxis,
        value: ({ trades, place }) => (isOneDay ? trades : place),
        text: ({ trades, date }) => `${plural(trades, 'trade')} · ${formatDate(date)}`,
      }}
      y={{ format: formatCompact }}
      lines={[
        {
          label: `Net P&L, ${currency}`,
          look: LOOKS.main,
          value: ({ total }) => Number(total),
          text: ({ total }) => formatPnl(total),
        },
      ]}
      level={0}
      marks={{ label: MARKED, at: isOneDay ? [] : markers.map((date) => placeOfClock(`${date}T00:00:00`)) }}
      steps={isOneDay ? 'stepBefore' : 'stepAfter'}
    />
  );
}
