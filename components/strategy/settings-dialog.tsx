'use client';
import type { ReactElement } from 'react';
import { SettingHistory } from '@/components/settings/setting-history';
import { Dialog } from '@/components/ui/dialog';
import { Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { Session } from '@/lib/contracts/desk';
import type { Standing } from '@/lib/contracts/standings';
import { can } from '@/lib/domain/permissions';
import { SettingsForm } from './settings-form';

function describeRights(user: Session['user'], standing: Standing): string {
  if (can(user, 'judgeStrategy', standing)) return 'They apply to every stage, and each change is recorded.';
  if (can(user, 'describeStrategy', standing)) return 'Only a desk head can change what the strategy is judged by.';
  return 'Only the owner or a desk head can change these.';
}

export function SettingsDialog({ standing, onClose }: { standing: Standing; onClose: () => void }): ReactElement {
  const { user } = useSession();
  const history = useRead('GET /api/v1/strategies/{id}/changes', { params: { id: standing.id } });
  return (
    <Dialog wide title="Strategy settings" description={describeRights(user, standing)} onClose={onClose}>
      <SettingsForm standing={standing} onClose={onClose} />
      <h3 className="mt-5 mb-3 border-t border-line pt-4 font-semibold">History</h3>
      <Loaded query={history}>{({ changes }) => <SettingHistory changes={changes} />}</Loaded>
    </Dialog>
  );
}
