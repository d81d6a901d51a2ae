import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Table, Td, Th } from '@/components/ui/table';
import type { Standing } from '@/lib/contracts/standings';
import { formatInterval, formatProbability, formatRate, formatSetRate } from '@/lib/domain/format';
import { forEachPrior, PRIORS } from '@/lib/domain/strategy';
import type { Beta } from '@/lib/stats/beta';
import type { Posterior } from '@/lib/stats/posterior';
import { SCEPTICAL_TRADES } from '@/lib/stats/priors';

function formatBeta({ a, b }: Beta): string {
  return `Beta(${Number(a.toFixed(2))}, ${Number(b.toFixed(2))})`;
}

const ROWS: Record<string, (posterior: Posterior, prior: Beta) => string> = {
  Prior: (_, prior) => formatBeta(prior),
  Posterior: formatBeta,
  'Shrunk hit rate': ({ mean }) => formatRate(mean),
  '95% interval': formatInterval,
  'P(edge)': ({ pEdge }) => formatProbability(pEdge),
};

export function PriorsCard({ standing }: { standing: Standing }): ReactElement {
  const priors = forEachPrior(standing.breakEven, (prior) => prior);
  return (
    <Card
      flush
      title="With and without scepticism"
      description={`The sceptical prior starts from ${SCEPTICAL_TRADES} imaginary trades at the break-even rate of ${formatSetRate(standing.breakEven)}. The flat prior finds every hit rate equally plausible.`}
    >
      <Table label="Both priors">
        <thead>
          <tr>
            <Td />
            {PRIORS.map((name) => (
              <Th key={name} figure>
                {PRIOR_LABELS[name]}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([label, read]) => (
            <tr key={label} className="last:font-semibold">
              <Th scope="row" className="align-middle">
                {label}
              </Th>
              {PRIORS.map((name) => (
                <Td key={name} figure>
                  {read(standing[name], priors[name])}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
