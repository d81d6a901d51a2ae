'use client';
import { Settings } from 'lucide-react';
import Link from 'next/link';
import { useQueryStates } from 'nuqs';
import { useState, type ReactElement } from 'react';
import { PeriodPicker } from '@/components/period/period-picker';
import { Button, buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { PageHeader } from '@/components/ui/page-header';
import { Empty, Reloading } from '@/components/ui/states';
import { familyInput } from '@/lib/client/addresses/family-params';
import { periodParams } from '@/lib/client/addresses/period-params';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { FamilyAnswer } from './family-answer';
import { FamilySettingsDialog } from './family-settings-dialog';
import { DissolveDialog } from './leaving-dialogs';
import { LuckCard } from './luck-card';
import { VariantsCard } from './variants-card';

export function FamilyPage({ id }: { id: number }): ReactElement {
  const { user } = useSession();
  const [period, setPeriod] = useQueryStates(periodParams);
  const [opened, setOpened] = useState<'settings' | 'dissolve'>();
  const query = useRead('GET /api/v1/families/{id}', familyInput(id, period));
  const shown = query.data;
  const close = (): void => setOpened(undefined);
  return (
    <>
      <PageHeader
        title={shown?.name ?? 'Family'}
        description="A family of backtests, judged with an allowance for how many were tried."
        actions={
          shown && (
            <>
              <PeriodPicker {...period} onChange={(next) => void setPeriod(next)} />
              {can(user, 'keepFamily', shown) && (
                <Button onClick={() => setOpened('settings')}>
                  <Settings className="max-sm:hidden" /> Settings
                </Button>
              )}
              {can(user, 'easeFamily') && <Button onClick={() => setOpened('dissolve')}>Dissolve</Button>}
            </>
          )
        }
      />
      <Reloading query={query} className="flex flex-col gap-4">
        {(family) =>
          family.variants === 0 ? (
            <Card>
              <Empty
                title="This family has no variants left"
                action={
                  <Link href="/?stage=backtest" className={buttonClass()}>
                    Go to the backtests
                  </Link>
                }
              >
                Those that left still count as tried.
                {can(user, 'keepFamily', family) &&
                  ' To add some, tick them on the leaderboard and group them under this name.'}
              </Empty>
            </Card>
          ) : (
            <>
              <FamilyAnswer family={family} onDeclare={() => setOpened('settings')} />
              <LuckCard family={family} />
              <VariantsCard family={family} period={period} />
            </>
          )
        }
      </Reloading>
      {shown && opened === 'settings' && <FamilySettingsDialog family={shown} onClose={close} />}
      {shown && opened === 'dissolve' && <DissolveDialog family={shown} onClose={close} />}
    </>
  );
}
