'use client';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { PRIOR_LABELS } from '@/components/ui/labels';
import { Loaded } from '@/components/ui/states';
import { Table, Td, Th } from '@/components/ui/table';
import { heldNote } from '@/components/verdict/hurdle-wording';
import { calculatorAddress } from '@/lib/client/addresses/calculator-params';
import { periodQuery } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { formatBeta, formatInterval, formatProbability, formatRate } from '@/lib/domain/wording/format';
import type { Beta } from '@/lib/stats/beta';
import type { Posterior } from '@/lib/stats/posterior';
import { describePriors } from './maths-wording';
import type { RecordProps } from './strategy-charts';
import { usualBeliefs, type Belief } from './use-beliefs';

type Row = (posterior: Posterior, prior: Beta) => string;

const ROWS: Record<string, Row> = {
  Prior: (_, prior) => formatBeta(prior),
  Posterior: formatBeta,
  'Shrunk hit rate': ({ mean }) => formatRate(mean),
  '95% interval': formatInterval,
};

interface BeliefTableProps {
  label: string;
  /** What the chance of being above break-even is called. */
  chance: string;
  beliefs: Belief[];
}

function BeliefTable({ label, chance, beliefs }: BeliefTableProps): ReactElement {
  const rows: Record<string, Row> = { ...ROWS, [chance]: ({ pEdge }) => formatProbability(pEdge) };
  return (
    <Table label={label}>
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
        {Object.entries(rows).map(([figure, read]) => (
          <tr key={figure} className="last:font-semibold">
            <Th scope="row" className="align-middle">
              {figure}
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
  );
}

export function PriorsCard({ standing, beliefs }: { standing: Standing; beliefs: Belief[] }): ReactElement {
  const aboutDesk = beliefs.some(({ name }) => name === 'desk')
    ? ' The desk prior is fitted to this desk’s live records, and never decides a verdict.'
    : '';
  const held = heldNote(standing, beliefs);
  return (
    <Card flush title="With and without scepticism" description={describePriors(standing) + aboutDesk}>
      <BeliefTable label="Priors" chance="P(edge)" beliefs={beliefs} />
      {held && <p className="px-4 pb-2 text-[13px] text-muted">{held}</p>}
      <p className="border-t border-line px-4 py-2 text-[13px] print:hidden">
        <Link href={calculatorAddress(standing)} className="link">
          Try another prior
        </Link>
        {standing.breakEvenFrom === 'own' && (
          <span className="text-muted"> in the calculator, which takes break-even as exact and ignores sizes.</span>
        )}
      </p>
    </Card>
  );
}

export function PlainCard({ standing: { id, stage }, period }: RecordProps): ReactElement {
  const query = useRead('GET /api/v1/strategies/{id}', {
    params: { id },
    query: { stage, breakEven: 'even', ...periodQuery(period) },
  });
  return (
    <Card
      flush
      title="Against a plain 50%"
      description="Does it win more often than it loses? This ignores the sizes of wins and losses, so it says nothing about money."
    >
      <Loaded query={query}>
        {(plain) => <BeliefTable label="Against a plain 50%" chance="P(above 50%)" beliefs={usualBeliefs(plain)} />}
      </Loaded>
    </Card>
  );
}
