'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import { can } from '@/lib/domain/permissions';
import { Deliveries } from './deliveries';
import { EmailChoiceForm } from './email-choice-form';

export function Notifications(): ReactElement {
  const { user } = useSession();
  const choice = useRead('GET /api/v1/email-choice', {});
  return (
    <>
      <Card title="Your emails" description={`What is sent to ${user.email}. Each person chooses their own.`}>
        <Loaded query={choice}>{(saved) => <EmailChoiceForm saved={saved} />}</Loaded>
      </Card>
      {can(user, 'manageDesk') && <Deliveries />}
    </>
  );
}
