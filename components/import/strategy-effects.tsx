'use client';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { useFolded } from '@/components/ui/folded-list';
import { BeforeAfter } from '@/components/ui/change';
import { PRIOR_LABELS, STAGE_LABELS } from '@/components/ui/labels';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Table, Td, Th } from '@/components/ui/table';
import type { ImportReport } from '@/lib/contracts/imports';
import { formatCount, formatProbability, formatRecord } from '@/lib/domain/wording/format';
import { PRIORS } from '@/lib/domain/ledger/strategy';

const FIRST_SHOWN = 8;

interface StrategyEffectsProps {
  strategies: ImportReport['strategies'];
  /** Not in a preview, which following a link would throw away. */
  linked?: boolean;
}

export function StrategyEffects({ strategies, linked }: StrategyEffectsProps): ReactElement | null {
  const { shown, footer } = useFolded(strategies, FIRST_SHOWN);
  if (strategies.length === 0) return null;
  return (
    <div className="rounded-md border border-line">
      <Table label="Strategies, before and after">
        <thead>
          <tr>
            <Th>Strategy</Th>
            <Th figure className="max-sm:hidden">
              New trades
            </Th>
            <Th figure className="max-sm:hidden">
              W-L-S
            </Th>
            {PRIORS.map((prior) => (
              <Th key={prior} figure>
                P(edge), <span className="max-sm:block">{PRIOR_LABELS[prior].toLowerCase()}</span>
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ id, name, stage, currency, created, added, before, after }) => (
            <tr key={`${stage} ${name}`}>
              <Td className="wrap-anywhere">
                <span className="font-medium">
                  {linked && id !== null ? <StrategyLink id={id} name={name} stage={stage} /> : name}
                </span>{' '}
                {created && <Badge tone="accent">New</Badge>}
                <span className="block text-xs text-muted">
                  {STAGE_LABELS[stage]} · {currency}
                </span>
              </Td>
              <Td figure className="max-sm:hidden">
                {formatCount(added)}
              </Td>
              <Td figure className="max-sm:hidden">
                <BeforeAfter stacks before={formatRecord(before)} after={formatRecord(after)} />
              </Td>
              {PRIORS.map((prior) => (
                <Td key={prior} figure>
                  <BeforeAfter
                    stacks
                    before={formatProbability(before[prior].pEdge)}
                    after={formatProbability(after[prior].pEdge)}
                  />
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {footer}
    </div>
  );
}
