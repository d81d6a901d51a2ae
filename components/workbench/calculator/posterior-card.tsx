import type { ReactElement } from 'react';
import { spanOf, type Span } from '@/components/charts/axis';
import { DensityPlot } from '@/components/charts/density-plot';
import type { Dot } from '@/components/charts/plot';
import { LOOKS } from '@/components/charts/series';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import {
  formatBeta,
  formatCount,
  formatProbability,
  formatRate,
  formatSetRate,
  plural,
} from '@/lib/domain/wording/format';
import { Answer } from '../tool-parts';
import type { Solved } from './use-calculation';

/** A posterior this many times narrower than its prior would be a bare spike if both were fitted in. */
const NARROWEST = 12;
const MARGIN = 0.04;

function spanFor({ prior, posterior, question }: Solved): Span {
  const fitsBoth = NARROWEST * (posterior.high - posterior.low) > prior.high - prior.low;
  const rates = [...posterior.curve, ...(fitsBoth ? prior.curve : [])].map(({ rate }) => rate);
  const [from, to] = spanOf([...rates, question.breakEven]);
  return [Math.max(0, from - MARGIN * (to - from)), Math.min(1, to + MARGIN * (to - from))];
}

function dotsOf({ curve }: Solved['prior']): Dot[] {
  const [from, to] = spanOf(curve.map(({ rate }) => rate));
  return [[from, 0], ...curve.map(({ rate, density }): Dot => [rate, density]), [to, 0]];
}

export function PosteriorCard({ solved }: { solved: Solved }): ReactElement {
  const { question, prior, posterior, rawHitRate, weightOnData, priorTrades } = solved;
  const decided = question.wins + question.losses;
  // Without the ends, where a Beta of less than one imaginary trade is infinite.
  const [, peak] = spanOf([prior, posterior].flatMap(({ curve }) => curve.slice(1, -1).map(({ density }) => density)));
  const about = prior.beta ? '' : 'about ';
  return (
    <Card>
      <Answer>
        {decided === 0 ? 'With no trades' : `After ${plural(question.wins, 'win')} in ${formatCount(decided)}`}, the
        chance that the true hit rate is above {formatSetRate(question.breakEven)} is{' '}
        <strong>{formatProbability(posterior.pEdge)}</strong>. The prior alone gives {formatProbability(prior.pEdge)}.
      </Answer>
      <dl className="my-4 grid grid-cols-2 gap-4 sm:grid-cols-4">
        <Figure label="Raw hit rate">{rawHitRate === null ? null : formatRate(rawHitRate)}</Figure>
        <Figure label="Shrunk hit rate" note={`The prior’s is ${formatRate(prior.mean)}`}>
          {formatRate(posterior.mean)}
        </Figure>
        <Figure
          label="Weight on the record"
          note={`The prior counts as ${about}${plural(Number(priorTrades.toFixed(prior.beta ? 2 : 0)), 'trade')}`}
        >
          {decided === 0 ? 'None' : about + formatProbability(weightOnData)}
        </Figure>
        <Figure label="Posterior" note={prior.beta && `From ${formatBeta(prior.beta)}`}>
          {posterior.beta ? formatBeta(posterior.beta) : 'Solved on a grid'}
        </Figure>
      </dl>
      <DensityPlot
        summary={`The prior, centred on ${formatRate(prior.mean)}, and the posterior, centred on ${formatRate(posterior.mean)}`}
        span={spanFor(solved)}
        peak={peak}
        breakEven={question.breakEven}
        curves={[
          { label: 'Posterior', look: LOOKS.main, dots: dotsOf(posterior) },
          { label: 'Prior', look: LOOKS.second, dots: dotsOf(prior) },
        ]}
      />
    </Card>
  );
}
