'use client';
import { Ellipsis, GitCompareArrows, Plus, Settings } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { TidyMenu } from '@/components/housekeeping/tidy-menu';
import { useLogTrade } from '@/components/log-trade/log-trade-provider';
import { duringPeriod } from '@/components/period/period-wording';
import { Badge } from '@/components/ui/badge';
import { Button, buttonClass } from '@/components/ui/button';
import { STAGE_LABELS, STATUS_LABELS } from '@/components/ui/labels';
import { PageHeader } from '@/components/ui/page-header';
import { comparisonAddress } from '@/lib/client/addresses/compare-params';
import { familyAddress } from '@/lib/client/addresses/family-params';
import { strategyAddress, type RecordParams } from '@/lib/client/addresses/strategy-params';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { SettingsDialog } from './settings-dialog';

interface StrategyHeaderProps {
  standing: Standing;
  /** What is asked for, which is ahead of the standing while that loads. */
  params: RecordParams;
}

export function StrategyHeader({ standing, params }: StrategyHeaderProps): ReactElement {
  const { user } = useSession();
  const router = useRouter();
  const logTrade = useLogTrade();
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <>
      <PageHeader
        title={standing.name}
        description={
          <>
            <span className="mr-2 wrap-anywhere">
              {STAGE_LABELS[params.stage]} record{duringPeriod(params)} ·{' '}
              {standing.owner ? `Owned by ${standing.owner}` : 'No owner'}
              {standing.family && (
                <>
                  {' '}
                  · In the family{' '}
                  <Link href={familyAddress(standing.family.id)} prefetch={false} className="link">
                    {standing.family.name}
                  </Link>
                </>
              )}
            </span>
            <Badge tone={standing.status === 'active' ? 'neutral' : 'caution'}>{STATUS_LABELS[standing.status]}</Badge>{' '}
            {standing.archived && <Badge>Archived</Badge>}
          </>
        }
        actions={
          <>
            {can(user, 'writeTrades', standing) && !standing.archived && (
              <Button onClick={() => logTrade({ strategyId: standing.id, stage: params.stage })}>
                <Plus className="max-sm:hidden" /> Log a trade
              </Button>
            )}
            <Link href={comparisonAddress([standing.id], params)} prefetch={false} className={buttonClass()}>
              <GitCompareArrows className="max-sm:hidden" /> Compare
            </Link>
            <Button onClick={() => setSettingsOpen(true)}>
              <Settings className="max-sm:hidden" /> Settings
            </Button>
            <TidyMenu
              label="Archive, merge or delete"
              trigger={<Ellipsis />}
              strategies={[standing]}
              onDone={({ isGone, next }) => isGone && router.replace(next ? strategyAddress(next, params) : '/')}
            />
          </>
        }
      />
      {settingsOpen && <SettingsDialog standing={standing} onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
