import type { ReactElement } from 'react';
import { fittedAxis, formatCompact, type Span } from '@/components/charts/axis';
import { ratesToSample } from '@/components/charts/beta-grid';
import { ChartFrame } from '@/components/charts/chart-frame';
import { DensityPlot } from '@/components/charts/density-plot';
import { GUIDE, Plot, type Dot } from '@/components/charts/plot';
import { LOOKS } from '@/components/charts/series';
import { formatProbability, formatRate, formatSetRate } from '@/lib/domain/wording/format';
import { density } from '@/lib/stats/density';
import { COIN } from '@/lib/stats/simulation';
import { CONVINCING } from '@/lib/stats/thresholds';
import { BELIEFS, type Moment } from './moment';

const HEADING = 'mb-1 text-[13px] font-medium';
/** In standard deviations of a coin's hit rate at the run's end. */
const REACH = 14;

/** The axes are set by the run's end and then stay still, or the narrowing could not be seen. */
export function Posteriors({ now, end, hitRate }: { now: Moment; end: Moment; hitRate: number }): ReactElement {
  const reach = (REACH * COIN) / Math.sqrt(end.at);
  const span: Span = [Math.max(0, Math.min(hitRate, COIN) - reach), Math.min(1, Math.max(hitRate, COIN) + reach)];
  const peak = Math.max(...BELIEFS.map(({ name }) => density(end[name], end[name].mean)));
  const curves = BELIEFS.map(({ name, ...series }) => ({
    ...series,
    dots: ratesToSample(span, [now[name]], []).map((rate): Dot => [rate, density(now[name], rate)]),
  }));
  const truth = {
    label: 'Truth',
    look: LOOKS.faintMain,
    dots: [
      [hitRate, 0],
      [hitRate, 2 * peak],
    ] as const,
  };
  return (
    <div>
      <h2 className={HEADING}>What each prior now believes</h2>
      <DensityPlot
        summary={`Posteriors centred on ${formatRate(now.sceptical.mean)} (sceptical) and ${formatRate(now.flat.mean)} (flat)`}
        span={span}
        peak={peak}
        breakEven={COIN}
        curves={[...curves, truth]}
      />
    </div>
  );
}

export function EdgePath({ now, before, trades }: { now: Moment; before: Moment[]; trades: number }): ReactElement {
  const lines = [
    ...BELIEFS.map(({ name, ...series }) => ({
      ...series,
      dots: [...before, now].map((moment): Dot => [moment.at, moment[name].pEdge]),
    })),
    {
      label: formatSetRate(CONVINCING),
      look: GUIDE,
      dots: [
        [0, CONVINCING],
        [trades, CONVINCING],
      ] as const,
    },
  ];
  return (
    <div>
      <h2 className={HEADING}>P(edge), trade by trade</h2>
      <ChartFrame
        summary={`The path of P(edge), now ${formatProbability(now.sceptical.pEdge)} under the sceptical prior`}
        xLabel="Trades"
        legend={lines}
      >
        <Plot
          x={{ ...fittedAxis([0, trades]), format: formatCompact }}
          y={{ domain: [0, 1.01], ticks: [0, 0.25, 0.5, 0.75, 1], format: formatSetRate }}
          lines={lines.toReversed()}
        />
      </ChartFrame>
    </div>
  );
}
