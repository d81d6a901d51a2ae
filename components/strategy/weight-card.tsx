import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PRIOR_LABELS } from '@/components/ui/labels';
import type { Standing } from '@/lib/contracts/standings';
import { formatProbability, formatRate, formatSetRate } from '@/lib/domain/format';
import { forEachPrior, PRIORS } from '@/lib/domain/strategy';
import { SCEPTICAL_TRADES, weightOnData } from '@/lib/stats/priors';

/** Unlike a probability, a share can be exactly nothing or everything. */
function formatShare(share: number): string {
  return Number.isInteger(share) ? formatSetRate(share) : formatProbability(share);
}

function weightSentence({ rawHitRate, breakEven, sceptical }: Standing, weight: number): string {
  if (rawHitRate === null) {
    return `All the weight is on the prior. After ${SCEPTICAL_TRADES} wins and losses, the record will count for as much as the sceptical prior.`;
  }
  return `The shrunk hit rate of ${formatRate(sceptical.mean)} puts ${formatShare(weight)} of its weight on the record’s ${formatRate(rawHitRate)}, and ${formatShare(1 - weight)} on the sceptical prior’s ${formatSetRate(breakEven)}.`;
}

export function WeightCard({ standing }: { standing: Standing }): ReactElement {
  const weights = forEachPrior(standing.breakEven, (prior) => weightOnData(prior, standing));
  return (
    <Card
      title="How much is data, and how much is prior"
      description="Every win or loss moves weight from the prior to the record."
    >
      <p>{weightSentence(standing, weights.sceptical)}</p>
      {PRIORS.map((name) => (
        <div key={name} className="mt-4">
          <h3 className="text-[13px] font-medium">{PRIOR_LABELS[name]}</h3>
          <div aria-hidden className="my-1 h-2.5 overflow-hidden rounded-full bg-line">
            <div className="h-full bg-accent" style={{ width: formatRate(weights[name]) }} />
          </div>
          <p className="flex justify-between text-xs text-muted tabular-nums">
            <span>Data {formatShare(weights[name])}</span> <span>Prior {formatShare(1 - weights[name])}</span>
          </p>
        </div>
      ))}
    </Card>
  );
}
