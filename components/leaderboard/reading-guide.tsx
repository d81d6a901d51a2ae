import type { ReactElement } from 'react';
import { SCEPTICAL_TRADES } from '@/lib/stats/priors';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';

const TERMS = {
  'P(edge)':
    'The chance that the true hit rate is above break-even. It is not the chance of a profit: a strategy can win often and still lose money.',
  'Sceptical and flat': `The sceptical prior starts every record with ${SCEPTICAL_TRADES} imaginary trades at break-even, so a short streak counts for little. The flat prior takes every hit rate as equally likely.`,
  'Shrunk hit rate':
    'The raw rate pulled towards the prior: the shorter the record, the further. W-L-S is wins, losses and scratches; scratches are in neither rate.',
  'The curves':
    'The dot is the shrunk hit rate, the shaded part is the 95% interval, and the dashed line is break-even. A narrower curve means less doubt.',
  'P(profitable)':
    'The chance that it makes money, from the size of its daily gains and losses. It is shown from 30 days on.',
  'Verdict and evidence': `P(edge) often touches 95% by luck if you look every day. Evidence allows for that, and a verdict needs ${DECISIVE_EVIDENCE}, for or against. Open a row for the reason.`,
};

export function ReadingGuide(): ReactElement {
  return (
    <dl className="grid gap-x-8 gap-y-3 text-[13px] sm:grid-cols-2 lg:grid-cols-3">
      {Object.entries(TERMS).map(([term, meaning]) => (
        <div key={term}>
          <dt className="font-medium">{term}</dt>
          <dd className="text-muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
