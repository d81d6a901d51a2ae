'use client';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { asSentence } from '@/components/ui/states';
import { StrategyLink } from '@/components/ui/strategy-link';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import { useWrite } from '@/lib/client/api/use-api';
import type { AlertView } from '@/lib/contracts/alerts';
import { ALERT_LABELS } from '@/lib/domain/alerts/alert-types';

function toneOf({ type, data, acknowledged }: AlertView): Tone {
  if (acknowledged) return 'neutral';
  if (type === 'verdict-changed') return data.to === 'losing' ? 'loss' : 'accent';
  return type === 'decaying' || type === 'gone-quiet' || type === 'loss-turned-win' ? 'caution' : 'loss';
}

/** An alert's text starts with the name that its strategy had then, which becomes the link. */
function Sentence({ alert: { text, data, strategy } }: { alert: AlertView }): ReactElement {
  const name = String(data.strategy);
  return (
    <p className="max-w-3xl wrap-anywhere">
      {strategy ? <StrategyLink id={strategy.id} name={name} stage="live" /> : name}
      {text.slice(name.length)}
    </p>
  );
}

export function AlertRow({ alert, canAcknowledge }: { alert: AlertView; canAcknowledge: boolean }): ReactElement {
  const { id, type, data, at, acknowledged } = alert;
  const write = useWrite('POST /api/v1/alerts/{id}/acknowledge');
  return (
    <li className="grid grid-cols-[1fr_auto] items-baseline gap-x-4 gap-y-1.5 px-4 py-3 md:grid-cols-[11rem_1fr_auto]">
      <div>
        <Badge tone={toneOf(alert)}>{ALERT_LABELS[type]}</Badge>
      </div>
      <div className="flex min-w-0 flex-col gap-0.5 max-md:order-last max-md:col-span-2">
        <Sentence alert={alert} />
        <p className="text-[13px] wrap-anywhere text-muted">
          <Time at={at} />
          {acknowledged && (
            <>
              {' '}
              · Acknowledged by {acknowledged.by}, <Time at={acknowledged.at} />
            </>
          )}
        </p>
        {write.error && <Notice tone="loss">{asSentence(write.error)}</Notice>}
      </div>
      {canAcknowledge && (
        <Button
          size="small"
          className="print:hidden"
          aria-label={`Acknowledge: ${data.strategy}, ${ALERT_LABELS[type]}`}
          disabled={write.isPending}
          onClick={() => write.mutate({ params: { id } })}
        >
          Acknowledge
        </Button>
      )}
    </li>
  );
}
