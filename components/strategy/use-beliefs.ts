import { periodQuery, type Period } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { PRIORS, type RankingPrior } from '@/lib/domain/ledger/strategy';
import type { Beta } from '@/lib/stats/beta';
import type { Posterior } from '@/lib/stats/posterior';
import { FLAT_PRIOR, hitRatePrior, SCEPTICAL } from '@/lib/stats/priors';

/** One view of the true hit rate, before the record and after it. */
export interface Belief {
  name: RankingPrior;
  prior: Beta;
  posterior: Posterior;
}

export function usualBeliefs(standing: Standing): Belief[] {
  const priors = { flat: FLAT_PRIOR, sceptical: hitRatePrior(SCEPTICAL, standing, standing) };
  return PRIORS.map((name) => ({ name, prior: priors[name], posterior: standing[name] }));
}

/** The sceptical and the flat one, and the desk's where it exists and applies. */
export function useBeliefs(standing: Standing, period: Period): Belief[] {
  const { id, stage } = standing;
  const { data, isPlaceholderData } = useRead('GET /api/v1/strategies/{id}/desk-prior', {
    params: { id },
    query: { stage, ...periodQuery(period) },
  });
  const usual = usualBeliefs(standing);
  return data?.belief && !isPlaceholderData ? [...usual, { name: 'desk', ...data.belief }] : usual;
}
