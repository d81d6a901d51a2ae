'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Empty, Loaded } from '@/components/ui/states';
import { api } from '@/lib/client/api/api';
import { queryKey } from '@/lib/client/api/query-key';
import { useWrite } from '@/lib/client/api/use-api';
import type { DeliveriesView } from '@/lib/contracts/deliveries';
import { DeliveryTable } from './delivery-table';

const ROUTE = 'GET /api/v1/deliveries';
/** Sending leaves the desk's version alone, so no live update tells of it. */
const REFRESH_MS = 2000;

const WEBHOOK_STATES: Record<DeliveriesView['webhook'], string> = {
  signed: 'On, and signed.',
  unsigned: 'On, but not signed. Set EDGEBOOK_WEBHOOK_SECRET to sign it.',
  off: 'Off. Set EDGEBOOK_WEBHOOK_URL to post alerts to Slack, Mattermost or your own service.',
};
const EMAIL_STATES: Record<DeliveriesView['email'], string> = {
  on: 'On.',
  off: 'Off. Set EDGEBOOK_SMTP_URL to email alerts and digests.',
};

export function Deliveries(): ReactElement {
  const query = useQuery({
    queryKey: queryKey(ROUTE, {}),
    queryFn: ({ signal }) => api(ROUTE, {}, { signal }),
    refetchInterval: REFRESH_MS,
  });
  const test = useWrite('POST /api/v1/deliveries/test');
  const canSend = query.data && (query.data.webhook !== 'off' || query.data.email !== 'off');
  return (
    <Card
      flush
      title="Deliveries"
      description="Whoever runs Edgebook sets the addresses, in its environment."
      actions={canSend && <Button onClick={() => test.mutate({})}>Send a test</Button>}
    >
      <Loaded query={query}>
        {({ webhook, email, deliveries }) => (
          <>
            <div className="flex flex-col gap-3 px-4 pb-4">
              <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2 [&_dd]:wrap-anywhere [&_dt]:text-muted">
                <dt>Webhook</dt>
                <dd>{WEBHOOK_STATES[webhook]}</dd>
                <dt>Email</dt>
                <dd>{EMAIL_STATES[email]}</dd>
              </dl>
              {test.error && <Notice tone="loss">{test.error.message}</Notice>}
            </div>
            {deliveries.length > 0 ? (
              <DeliveryTable deliveries={deliveries} />
            ) : (
              canSend && <Empty title="Nothing has been sent lately">Send a test to see that messages arrive.</Empty>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
