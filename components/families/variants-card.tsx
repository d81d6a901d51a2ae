'use client';
import clsx from 'clsx';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { NoFigure } from '@/components/ui/figure';
import { Pager } from '@/components/ui/pager';
import { Pnl } from '@/components/ui/pnl';
import { Table, Td, Th } from '@/components/ui/table';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { Period } from '@/lib/client/addresses/period-params';
import { strategyAddress } from '@/lib/client/addresses/strategy-params';
import { useSession } from '@/lib/client/api/use-session';
import type { FamilyStanding, Variant } from '@/lib/contracts/families';
import { can } from '@/lib/domain/permissions';
import { formatAdjusted } from '@/lib/domain/wording/family-words';
import { formatCount, formatRecord, plural, roundTotal } from '@/lib/domain/wording/format';
import { formatOdds } from '@/lib/domain/wording/verdict-words';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';
import { describeHandChanges } from './family-wording';
import { TakeOutDialog } from './leaving-dialogs';

const PAGE_SIZE = 100;
const WIDE_ONLY = 'max-sm:hidden';
const WIDEST_ONLY = 'max-lg:hidden';

function Odds({ evidence }: { evidence: number | null }): ReactElement {
  if (evidence === null) return <NoFigure />;
  return <>{evidence === 0 ? 'none' : formatAdjusted(evidence)}</>;
}

export function VariantsCard({ family, period }: { family: FamilyStanding; period: Period }): ReactElement {
  const mayTakeOut = can(useSession().user, 'easeFamily');
  const [leaver, setLeaver] = useState<Variant>();
  const [asked, setFirst] = useState(0);
  const { strategies, tried, currency } = family;
  const first = asked < strategies.length ? asked : 0;
  const last = Math.min(first + PAGE_SIZE, strategies.length);
  return (
    <Card
      flush
      title="Variants"
      description={`Adjusted evidence is a variant’s own divided by the ${formatCount(tried)} tried. It needs ${formatOdds(DECISIVE_EVIDENCE)} to pass.`}
    >
      <Table label="Variants" className="max-sm:[--cell-padding:--spacing(1.5)]">
        <thead>
          <tr>
            <Th>Variant</Th>
            <Th figure className="max-sm:whitespace-normal">
              Adjusted evidence
            </Th>
            <Th figure className={WIDE_ONLY}>
              On its own
            </Th>
            <Th figure className={WIDEST_ONLY}>
              W-L-S
            </Th>
            <Th figure className={WIDE_ONLY}>
              Net P&L
            </Th>
            <Th className="sm:pl-6">Verdict</Th>
            {mayTakeOut && (
              <Th>
                <span className="sr-only">Take out</span>
              </Th>
            )}
          </tr>
        </thead>
        <tbody>
          {strategies.slice(first, last).map((variant) => (
            <tr key={variant.id}>
              <Td className="min-w-24 sm:min-w-32">
                <Link
                  href={strategyAddress(variant.id, { stage: 'backtest', ...period })}
                  prefetch={false}
                  className="link wrap-anywhere"
                >
                  {variant.name}
                </Link>{' '}
                {variant.archived && <Badge>Archived</Badge>}
                {variant.byHand && (
                  <span className="block text-xs text-muted">{describeHandChanges([variant.byHand])}</span>
                )}
              </Td>
              <Td figure className="font-semibold max-sm:whitespace-normal">
                <Odds evidence={variant.evidenceFor} />
              </Td>
              <Td figure className={clsx('text-muted', WIDE_ONLY)}>
                <Odds evidence={variant.evidenceAlone} />
              </Td>
              <Td figure className={WIDEST_ONLY}>
                {formatRecord(variant)}
              </Td>
              <Td figure className={WIDE_ONLY}>
                {variant.trades > variant.unpriced ? (
                  <Pnl amount={roundTotal(variant.netPnl)} currency={currency} />
                ) : (
                  <NoFigure />
                )}
              </Td>
              <Td className="sm:pl-6 max-lg:[&_[title]>*]:whitespace-normal">
                <VerdictBadge verdict={variant.verdict} basis={variant.basis} /> <FlagBadges flags={variant.warnings} />
              </Td>
              {mayTakeOut && (
                <Td figure className="py-0! max-sm:px-0!">
                  <Button
                    tone="quiet"
                    size="small"
                    aria-label={`Take out ${variant.name}`}
                    onClick={() => setLeaver(variant)}
                  >
                    Take out
                  </Button>
                </Td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <Pager
        label="Pages"
        onPrevious={first > 0 ? () => setFirst(first - PAGE_SIZE) : undefined}
        onNext={last < strategies.length ? () => setFirst(last) : undefined}
      >
        {strategies.length > PAGE_SIZE && `${formatCount(first + 1)}–${formatCount(last)} of `}
        {plural(strategies.length, 'variant')}
      </Pager>
      {leaver && <TakeOutDialog family={family} variant={leaver} onClose={() => setLeaver(undefined)} />}
    </Card>
  );
}
