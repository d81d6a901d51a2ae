import type { ReactElement } from 'react';
import { BetaChart } from '@/components/charts/beta-chart';
import { LOOKS, type Look } from '@/components/charts/series';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { formatBreakEven } from '@/components/verdict/hurdle-wording';
import type { Standing } from '@/lib/contracts/standings';
import { formatInterval, formatRate } from '@/lib/domain/wording/format';
import type { RankingPrior } from '@/lib/domain/ledger/strategy';
import { breakEvenBand } from '@/lib/stats/hurdle';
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

export interface BeliefChartProps {
  standing: Standing;
  beliefs: Belief[];
  withPriors?: boolean;
}

export function BeliefChart({ standing, beliefs, withPriors }: BeliefChartProps): ReactElement {
  return (
    <BetaChart
      summary={`${withPriors ? 'Priors and posteriors' : 'Posteriors'}. ${beliefs.map(describe).join(' ')} Break-even is ${formatBreakEven(standing)}.`}
      breakEven={standing.breakEven}
      band={breakEvenBand(standing, standing)}
      curves={[
        ...beliefs.map(({ name, posterior }) => ({
          label: `${PRIOR_LABELS[name]} posterior`,
          look: CURVES[name].posterior,
          beta: posterior,
          shaded: name === 'sceptical' ? { ...posterior, label: 'Sceptical 95% interval' } : undefined,
        })),
        ...(withPriors ? beliefs : []).map(({ name, prior }) => ({
          label: `${PRIOR_LABELS[name]} prior`,
          look: CURVES[name].prior,
          beta: prior,
          background: true,
        })),
      ]}
    />
  );
}
