import Link from 'next/link';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Table, Td, Th } from '@/components/ui/table';
import { calculatorAddress } from '@/lib/client/calculator-params';
import type { Standing } from '@/lib/contracts/standings';
import { formatBeta, formatInterval, formatProbability, formatRate, formatSetRate } from '@/lib/domain/format';
import type { Beta } from '@/lib/stats/beta';
import type { Posterior } from '@/lib/stats/posterior';
import { SCEPTICAL_TRADES } from '@/lib/stats/priors';
import type { Belief } from './use-beliefs';

const ROWS: Record<string, (posterior: Posterior, prior: Beta) => string> = {
  Prior: (_, prior) => formatBeta(prior),
  Posterior: formatBeta,
  'Shrunk hit rate': ({ mean }) => formatRate(mean),
  '95% interval': formatInterval,
  'P(edge)': ({ pEdge }) => formatProbability(pEdge),
};

export function PriorsCard({ standing, beliefs }: { standing: Standing; beliefs: Belief[] }): ReactElement {
  const aboutDesk = beliefs.some(({ name }) => name === 'desk')
    ? ' The desk prior is fitted to this desk’s live records, and never decides a verdict.'
    : '';
  return (
    <Card
      flush
      actions={
        <Link href={calculatorAddress(standing)} className="link text-[13px]">
          Try another prior
        </Link>
      }
      title="With and without scepticism"
      description={`The sceptical prior starts from ${SCEPTICAL_TRADES} imaginary trades at the break-even rate of ${formatSetRate(standing.breakEven)}. The flat prior finds every hit rate equally plausible.${aboutDesk}`}
    >
      <Table label="Priors">
        <thead>
          <tr>
            <Td />
            {beliefs.map(({ name }) => (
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
              {beliefs.map(({ name, prior, posterior }) => (
                <Td key={name} figure className="max-sm:text-xs max-sm:whitespace-normal">
                  {read(posterior, prior)}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
