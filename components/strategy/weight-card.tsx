import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PRIOR_LABELS } from '@/components/ui/labels';
import type { Standing } from '@/lib/contracts/standings';
import { formatRate } from '@/lib/domain/wording/format';
import { weightOnData } from '@/lib/stats/priors';
import { formatShare, weightSentence } from './maths-wording';
import { usualBeliefs } from './use-beliefs';

export function WeightCard({ standing }: { standing: Standing }): ReactElement {
  const weights = usualBeliefs(standing).map(({ name, prior }) => ({ name, weight: weightOnData(prior, standing) }));
  return (
    <Card
      title="How much is data, and how much is prior"
      description="A longer record moves weight from the prior to the record."
    >
      <p>{weightSentence(standing)}</p>
      {weights.map(({ name, weight }) => (
        <div key={name} className="mt-4">
          <h3 className="text-[13px] font-medium">{PRIOR_LABELS[name]}</h3>
          <div aria-hidden className="my-1 h-2.5 overflow-hidden rounded-full bg-line">
            <div className="h-full bg-accent" style={{ width: formatRate(weight) }} />
          </div>
          <p className="flex justify-between text-xs text-muted tabular-nums">
            <span>Data {formatShare(weight)}</span> <span>Prior {formatShare(1 - weight)}</span>
          </p>
        </div>
      ))}
    </Card>
  );
}
