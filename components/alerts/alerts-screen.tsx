'use client';
import { useQueryStates } from 'nuqs';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page-header';
import { Pager } from '@/components/ui/pager';
import { Segmented } from '@/components/ui/segmented';
import { asSentence, Empty, Reloading } from '@/components/ui/states';
import { useRead, useWrite } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { AlertView } from '@/lib/contracts/alerts';
import { can } from '@/lib/domain/permissions';
import { formatCount } from '@/lib/domain/wording/format';
import { alertParams, ALERTS_A_PAGE, alertsInput } from './alert-params';
import { AlertRow } from './alert-row';

const SHOWS = [
  { value: 'open', label: 'Open' },
  { value: 'all', label: 'All' },
] as const;

export function AlertsScreen(): ReactElement {
  const { user } = useSession();
  const [params, setParams] = useQueryStates(alertParams);
  const query = useRead('GET /api/v1/alerts', alertsInput(params));
  const acknowledgeAll = useWrite('POST /api/v1/alerts/acknowledge');
  const canAcknowledge = ({ acknowledged, strategy }: AlertView): boolean =>
    !acknowledged && can(user, 'describeStrategy', strategy ?? { ownerId: null });
  const page = Math.max(params.page, 1);
  const before = (page - 1) * ALERTS_A_PAGE;
  const newest = page === 1 ? query.data?.alerts.find(canAcknowledge) : undefined;

  return (
    <>
      <PageHeader
        title="Alerts"
        description="What has happened in live records, newest first. Acknowledging an alert closes it for the whole desk."
        actions={
          <>
            <Segmented
              label="Show"
              hideLabel
              value={params.show}
              options={SHOWS}
              onChange={(show) => void setParams({ show, page: null })}
            />
            {newest && (
              <Button
                disabled={acknowledgeAll.isPending}
                onClick={() => acknowledgeAll.mutate({ body: { through: newest.id } })}
              >
                {user.role === 'head' ? 'Acknowledge all' : 'Acknowledge all of mine'}
              </Button>
            )}
          </>
        }
      />
      {acknowledgeAll.error && <Notice tone="loss">{asSentence(acknowledgeAll.error)}</Notice>}
      <Card flush>
        <Reloading query={query}>
          {({ alerts, total }) =>
            alerts.length > 0 ? (
              <>
                <ul aria-label="Alerts" className="divide-y divide-line">
                  {alerts.map((alert) => (
                    <AlertRow key={alert.id} alert={alert} canAcknowledge={canAcknowledge(alert)} />
                  ))}
                </ul>
                {total > ALERTS_A_PAGE && (
                  <Pager
                    label="Pages of alerts"
                    onPrevious={page > 1 ? () => void setParams({ page: page - 1 }) : undefined}
                    onNext={before + alerts.length < total ? () => void setParams({ page: page + 1 }) : undefined}
                  >
                    {formatCount(before + 1)}–{formatCount(before + alerts.length)} of {formatCount(total)}
                  </Pager>
                )}
              </>
            ) : total > 0 ? (
              <Empty
                title="No alerts on this page"
                action={<Button onClick={() => void setParams({ page: null })}>Show the newest</Button>}
              />
            ) : (
              <Empty title={params.show === 'open' ? 'No open alerts' : 'No alerts yet'}>
                One appears when a live strategy’s verdict changes, or it has a bad day, decays or goes quiet. Another
                appears when it passes a worst day or a drawdown limit that a desk head has set.
              </Empty>
            )
          }
        </Reloading>
      </Card>
    </>
  );
}
