import { periodQuery, type Period } from '@/lib/client/period-params';
import { useRead } from '@/lib/client/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { priorNamed, PRIORS, takesDeskPrior, type RankingPrior } from '@/lib/domain/strategy';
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
  const dates = periodQuery(period);
  const applies = takesDeskPrior(standing);
  const board = useRead('GET /api/v1/leaderboard', { query: { ...dates, limit: 1 } }, { enabled: applies });
  const exists = applies && !board.isPlaceholderData && board.data?.hasDeskPrior === true;
  const { data, isPlaceholderData } = useRead(
    'GET /api/v1/strategies/{id}',
    { params: { id }, query: { stage, ...dates, prior: 'desk' } },
    { enabled: exists },
  );
  const usual = PRIORS.map((name) => ({ name, prior: priorNamed(name, breakEven), posterior: standing[name] }));
  if (!exists || isPlaceholderData || !data?.desk) return usual;
  const prior = { a: data.desk.a - data.wins, b: data.desk.b - data.losses };
  return [...usual, { name: 'desk', prior, posterior: data.desk }];
}
