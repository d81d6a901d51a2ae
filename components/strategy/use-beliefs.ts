import { periodQuery, type Period } from '@/lib/client/period-params';
import { useRead } from '@/lib/client/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { priorNamed, PRIORS, type RankingPrior } from '@/lib/domain/strategy';
import type { Beta } from '@/lib/stats/beta';
import type { Posterior } from '@/lib/stats/posterior';

/** One view of the true hit rate, before the record and after it. */
export interface Belief {
  name: RankingPrior;
  prior: Beta;
  posterior: Posterior;
}

/** The sceptical and the flat one, and the desk's where it exists and applies. */
export function useBeliefs(standing: Standing, period: Period): Belief[] {
  const { id, stage, breakEven } = standing;
  const { data, isPlaceholderData } = useRead('GET /api/v1/strategies/{id}/desk-prior', {
    params: { id },
    query: { stage, ...periodQuery(period) },
  });
  const usual = PRIORS.map((name) => ({ name, prior: priorNamed(name, breakEven), posterior: standing[name] }));
  return data?.belief && !isPlaceholderData ? [...usual, { name: 'desk', ...data.belief }] : usual;
}
