import type { ReactElement } from 'react';
import { formatCompact, spanOf } from '@/components/charts/axis';
import { PathChart } from '@/components/charts/path-chart';
import { LOOKS } from '@/components/charts/series';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Empty } from '@/components/ui/states';
import type { Path } from '@/lib/contracts/standings';
import {
  formatCount,
  formatInterval,
  formatPnl,
  formatProbability,
  formatRate,
  formatSetRate,
  plural,
} from '@/lib/domain/format';
import { formatDate } from '@/lib/domain/format-time';
import { PRIORS } from '@/lib/domain/strategy';

type Point = Path['points'][number];

const DECIDED_AXIS = {
  label: 'Wins and losses so far',
  value: (point: Point): number => point.decided,
  text: ({ wins, decided, date }: Point): string =>
    `${plural(wins, 'win')} in ${formatCount(decided)} · ${formatDate(date)}`,
};

function NothingDecided(): ReactElement {
  return <Empty title="No wins or losses yet">The line starts with the first one.</Empty>;
}

export function HitRateChart({ points, breakEven }: { points: Point[]; breakEven: number }): ReactElement {
  const last = points.at(-1);
  if (!last?.decided) return <NothingDecided />;
  const [lowest, highest] = spanOf(points.map((point) => point.sceptical.mean));
  return (
    <PathChart
      summary={`Shrunk hit rate through the record. It has ranged from ${formatRate(lowest)} to ${formatRate(highest)}, and is now ${formatRate(last.sceptical.mean)} with a 95% interval of ${formatInterval(last.sceptical)}.`}
      points={points}
      x={DECIDED_AXIS}
      y={{ format: formatSetRate }}
      lines={[
        {
          label: 'Shrunk hit rate',
          look: LOOKS.main,
          value: ({ sceptical }) => sceptical.mean,
          text: ({ sceptical }) => formatRate(sceptical.mean),
        },
      ]}
      band={{
        label: '95% interval',
        colour: LOOKS.main.colour,
        value: ({ sceptical }) => [sceptical.low, sceptical.high],
        text: ({ sceptical }) => formatInterval(sceptical),
      }}
      level={{ value: breakEven, label: `Break-even, ${formatSetRate(breakEven)}` }}
    />
  );
}

export function EdgeChart({ points }: { points: Point[] }): ReactElement {
  const last = points.at(-1);
  if (!last?.decided) return <NothingDecided />;
  const [lowest, highest] = spanOf(points.map((point) => point.sceptical.pEdge));
  return (
    <PathChart
      summary={`P(edge) through the record. Under the sceptical prior it has ranged from ${formatProbability(lowest)} to ${formatProbability(highest)}, and is now ${formatProbability(last.sceptical.pEdge)}. Under the flat prior it is now ${formatProbability(last.flat.pEdge)}.`}
      points={points}
      x={DECIDED_AXIS}
      y={{ format: formatSetRate, span: [0, 1] }}
      lines={PRIORS.map((prior) => ({
        label: `${PRIOR_LABELS[prior]} prior`,
        look: prior === 'sceptical' ? LOOKS.main : LOOKS.second,
        value: (point: Point) => point[prior].pEdge,
        text: (point: Point) => formatProbability(point[prior].pEdge),
      }))}
    />
  );
}

export function PnlChart({ points, currency }: { points: Path['pnl']; currency: string }): ReactElement {
  const last = points.at(-1);
  if (!last) return <Empty title="No amounts yet">The line starts with the first trade that has a P&L.</Empty>;
  return (
    <PathChart
      summary={`Cumulative net P&L. It stands at ${formatPnl(last.total)} ${currency} after ${plural(last.trades, 'trade')}.`}
      points={points}
      x={{
        label: 'Trades so far',
        value: ({ trades }) => trades,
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
      level={{ value: 0 }}
    />
  );
}
