'use client';
import { Plus, Settings } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useLogTrade } from '@/components/log-trade/log-trade-provider';
import { Button } from '@/components/ui/button';
import { STAGE_LABELS, STATUS_LABELS } from '@/components/ui/labels';
import { Badge } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page-header';
import { Segmented } from '@/components/ui/segmented';
import { useSession } from '@/lib/client/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { formatCount } from '@/lib/domain/format';
import { can } from '@/lib/domain/permissions';
import { STAGES, type Stage } from '@/lib/domain/trade';
import { SettingsDialog } from './settings-dialog';

interface StrategyHeaderProps {
  standing: Standing;
  /** The stage asked for, which is ahead of the standing's while that loads. */
  stage: Stage;
  onStage: (stage: Stage) => void;
}

export function StrategyHeader({ standing, stage, onStage }: StrategyHeaderProps): ReactElement {
  const { user } = useSession();
  const logTrade = useLogTrade();
  const [settingsOpen, setSettingsOpen] = useState(false);
  const stages = STAGES.map((value) => ({
    value,
    label: (
      <span>
        {STAGE_LABELS[value]}{' '}
        <span className="font-normal text-muted tabular-nums">{formatCount(standing.tradesByStage[value])}</span>
      </span>
    ),
  }));
  return (
    <>
      <PageHeader
        title={standing.name}
        description={
          <>
            <span className="mr-2 wrap-anywhere">{standing.owner ? `Owned by ${standing.owner}` : 'No owner'}</span>
            <Badge tone={standing.status === 'active' ? 'neutral' : 'caution'}>{STATUS_LABELS[standing.status]}</Badge>
          </>
        }
        actions={
          <>
            <Segmented hideLabel label="Stage" value={stage} options={stages} onChange={onStage} />
            <div className="flex gap-2">
              {can(user, 'writeTrades', standing) && (
                <Button onClick={() => logTrade({ strategyId: standing.id, stage })}>
                  <Plus /> Log a trade
                </Button>
              )}
              <Button onClick={() => setSettingsOpen(true)}>
                <Settings /> Settings
              </Button>
            </div>
          </>
        }
      />
      {settingsOpen && <SettingsDialog standing={standing} onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
