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
          <Th className="w-2/5">Result</Th>
        </tr>
      </thead>
      <tbody className="align-top">
        {deliveries.map(({ id, channel, to, about, state, tries, problem, storedAt, nextTryAt }) => (
          <tr key={id}>
            <Td className="wrap-anywhere">
              {about}
              <p className="text-[13px] text-muted">
                {channel === 'webhook' ? 'Webhook' : `Email to ${to}`} · <Time at={storedAt} />
              </p>
            </Td>
            <Td>
              <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
              <p className="text-[13px] text-muted">
                {problem} {tries > 1 && `Tried ${formatCount(tries)} times.`}{' '}
                {nextTryAt && (
                  <>
                    Next try: <Time at={nextTryAt} />
                  </>
                )}
              </p>
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
