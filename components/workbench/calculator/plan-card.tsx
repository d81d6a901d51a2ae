import { useMemo, type ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { formatCount, formatSetRate, plural } from '@/lib/domain/wording/format';
import { forEachPrior, PRIORS } from '@/lib/domain/ledger/strategy';
import { MAX_PLANNED_TRADES, tradesNeeded } from '@/lib/stats/planning';
import { estimate } from '@/lib/stats/posterior';
import type { Solved } from './use-calculation';

function planSentence({ question: { hitRate, target }, tradesNeeded: needed }: Solved): string {
  const [pace, level] = [`At a hit rate of exactly ${formatSetRate(hitRate)}`, formatSetRate(target)];
  if (needed === 0) return `This prior puts P(edge) above ${level} before any trade.`;
  if (needed === null)
    return `${pace}, P(edge) does not pass ${level} within ${formatCount(MAX_PLANNED_TRADES)} trades.`;
  return `${pace}, P(edge) passes ${level} after ${plural(needed, 'trade')} under this prior.`;
}

export function PlanCard({ solved }: { solved: Solved }): ReactElement {
  const { breakEven, hitRate, target } = solved.question;
  const usual = useMemo(
    () =>
      forEachPrior(breakEven, (prior) =>
        tradesNeeded((counts) => estimate(prior, counts, breakEven).pEdge, hitRate, target),
      ),
    [breakEven, hitRate, target],
  );
  return (
    <Card title="Trades needed" description="Counted from no record. Luck makes a real one take more or fewer.">
      <p>{planSentence(solved)}</p>
      <dl className="mt-3 grid grid-cols-2 gap-4">
        {PRIORS.map((name) => (
          <Figure key={name} label={`${PRIOR_LABELS[name]} prior`}>
            {usual[name] === null ? 'Out of reach' : plural(usual[name], 'trade')}
          </Figure>
        ))}
      </dl>
    </Card>
  );
}
