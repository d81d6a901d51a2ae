import type { ReactElement } from 'react';
import { BetaChart } from '@/components/charts/beta-chart';
import { LOOKS } from '@/components/charts/series';
import type { Standing } from '@/lib/contracts/standings';
import { formatInterval, formatRate, formatSetRate } from '@/lib/domain/format';
import { forEachPrior } from '@/lib/domain/strategy';

export function BeliefChart({ standing }: { standing: Standing }): ReactElement {
  const { sceptical, flat, breakEven } = standing;
  const priors = forEachPrior(breakEven, (prior) => prior);
  return (
    <BetaChart
      summary={`Priors and posteriors. The sceptical posterior centres on ${formatRate(sceptical.mean)}, with a 95% interval of ${formatInterval(sceptical)}; the flat one on ${formatRate(flat.mean)}, with ${formatInterval(flat)}. Break-even is ${formatSetRate(breakEven)}.`}
      breakEven={breakEven}
      curves={[
        {
          label: 'Sceptical posterior',
          look: LOOKS.main,
          beta: sceptical,
          shaded: { ...sceptical, label: 'Sceptical 95% interval' },
        },
        { label: 'Flat posterior', look: LOOKS.second, beta: flat },
        { label: 'Sceptical prior', look: LOOKS.faintMain, beta: priors.sceptical, background: true },
        { label: 'Flat prior', look: LOOKS.faintSecond, beta: priors.flat, background: true },
      ]}
    />
  );
}
