'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { DeskFields } from './desk-fields';
import { DeskForm } from './desk-form';
import { SettingHistory } from './setting-history';

export function DeskSettings(): ReactElement {
  const { user, desk } = useSession();
  const history = useRead('GET /api/v1/desk/changes', {});
  const editable = can(user, 'manageDesk');
  return (
    <>
      <Card
        title="Desk"
        description={editable ? 'These apply to everyone on the desk.' : 'Only a desk head can change these.'}
      >
        {editable ? <DeskForm desk={desk} /> : <DeskFields desk={desk} />}
      </Card>
      <Card title="History" description="Who changed what, when and why.">
        <Loaded query={history}>{({ changes }) => <SettingHistory changes={changes} />}</Loaded>
      </Card>
    </>
  );
}
