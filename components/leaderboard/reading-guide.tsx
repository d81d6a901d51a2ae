import type { ReactElement } from 'react';
import { SCEPTICAL_TRADES } from '@/lib/stats/priors';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';

const TERMS = {
  'Break-even':
    'The hit rate that a strategy needs: high if its losses are larger than its wins, low if they are smaller. It is smoothed, so that a few trades cannot swing it. A desk head can pin it. With too few amounts, it is taken as even.',
  'P(edge)':
    'The chance that the true hit rate is above break-even. Trades of very uneven size count for less, since one of them could change the picture.',
  'Sceptical and flat': `The sceptical prior starts every record with up to ${SCEPTICAL_TRADES} imaginary trades at break-even, so a short streak counts for little. The flat prior takes every hit rate as equally likely.`,
  'Shrunk hit rate':
    'The raw rate pulled towards the prior: the shorter the record, the further. W-L-S is wins, losses and scratches; scratches are in neither rate.',
  'The curves':
    'The dot is the shrunk hit rate, and the shaded part its 95% interval. The dashed line is break-even, and the grey band the doubt about it.',
  'Verdict and evidence': `P(edge) often touches 95% by luck if you look every day. Evidence allows for that, and a verdict needs odds of ${DECISIVE_EVIDENCE} to 1 over luck, for or against. Open a row for the reason.`,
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
