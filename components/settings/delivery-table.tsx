import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { Table, Td, Th } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { DeliveryView } from '@/lib/contracts/deliveries';
import { formatCount } from '@/lib/domain/wording/format';

const STATES: Record<DeliveryView['state'], { label: string; tone: Tone }> = {
  sending: { label: 'Sending', tone: 'neutral' },
  sent: { label: 'Sent', tone: 'gain' },
  retrying: { label: 'Will retry', tone: 'caution' },
  'given-up': { label: 'Not sent', tone: 'loss' },
};

export function DeliveryTable({ deliveries }: { deliveries: DeliveryView[] }): ReactElement {
  return (
    <Table label="Last deliveries">
      <thead>
        <tr>
          <Th>Message</Th>
          <Th figure>Result</Th>
        </tr>
      </thead>
      <tbody className="align-top">
        {deliveries.map(({ id, channel, to, about, state, tries, problem, storedAt, nextTryAt }) => (
          <tr key={id}>
            <Td className="wrap-anywhere">
              {about}
              <p className="text-[13px] text-muted">
                {channel === 'webhook' ? 'Webhook' : `Email to ${to}`} · <Time at={storedAt} />
                {tries > 1 && ` · ${formatCount(tries)} tries`}
              </p>
              {problem && (
                <p className="text-[13px]">
                  {problem}{' '}
                  {nextTryAt && (
                    <span className="text-muted">
                      Next try: <Time at={nextTryAt} />
                    </span>
                  )}
                </p>
              )}
            </Td>
            <Td figure>
              <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
