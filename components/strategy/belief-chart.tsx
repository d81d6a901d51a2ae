import type { ReactElement } from 'react';
import { BetaChart } from '@/components/charts/beta-chart';
import { LOOKS, type Look } from '@/components/charts/series';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { formatInterval, formatRate, formatSetRate } from '@/lib/domain/format';
import type { RankingPrior } from '@/lib/domain/strategy';
import type { Belief } from './use-beliefs';

const DESK_COLOUR = 'var(--color-caution)';

const CURVES: Record<RankingPrior, Record<'posterior' | 'prior', Look>> = {
  sceptical: { posterior: LOOKS.main, prior: LOOKS.faintMain },
  flat: { posterior: LOOKS.second, prior: LOOKS.faintSecond },
  desk: {
    posterior: { colour: DESK_COLOUR, width: 1.5, dash: '12 4' },
    prior: { colour: DESK_COLOUR, width: 1, dash: '3 6' },
  },
};

function describe({ name, posterior }: Belief): string {
  return `The ${name} posterior centres on ${formatRate(posterior.mean)}, with a 95% interval of ${formatInterval(posterior)}.`;
}

export function BeliefChart({ beliefs, breakEven }: { beliefs: Belief[]; breakEven: number }): ReactElement {
  return (
    <BetaChart
      summary={`Priors and posteriors. ${beliefs.map(describe).join(' ')} Break-even is ${formatSetRate(breakEven)}.`}
      breakEven={breakEven}
      curves={[
        ...beliefs.map(({ name, posterior }) => ({
          label: `${PRIOR_LABELS[name]} posterior`,
          look: CURVES[name].posterior,
          beta: posterior,
          shaded: name === 'sceptical' ? { ...posterior, label: 'Sceptical 95% interval' } : undefined,
        })),
        ...beliefs.map(({ name, prior }) => ({
          label: `${PRIOR_LABELS[name]} prior`,
          look: CURVES[name].prior,
          beta: prior,
          background: true,
        })),
      ]}
    />
  );
}
