import type { ReactElement } from 'react';
import { FromTo } from '@/components/ui/change';
import { STATUS_LABELS } from '@/components/ui/labels';
import { Timeline, TimelineStep } from '@/components/ui/timeline';
import type { SettingChangeView } from '@/lib/contracts/strategies';
import { formatAmount, formatSetRate } from '@/lib/domain/wording/format';
import { formatDate } from '@/lib/domain/wording/format-time';
import type { Status } from '@/lib/domain/ledger/strategy';

interface Setting {
  label: string;
  format?: (stored: string) => string;
  /** What it is when it has no value. */
  unset?: string;
}

const SETTINGS: Record<string, Setting | undefined> = {
  name: { label: 'Name' },
  owner: { label: 'Owner' },
  currency: { label: 'Currency' },
  breakEven: { label: 'Break-even', format: (rate) => formatSetRate(Number(rate)), unset: 'own payoffs' },
  scratchBand: { label: 'Scratch band', format: formatAmount },
  worstDay: { label: 'Worst day', format: formatAmount },
  status: { label: 'Status', format: (status) => STATUS_LABELS[status as Status] },
  drawdownLimit: { label: 'Drawdown limit', format: formatAmount },
  pastResults: { label: 'Past results moved', unset: 'no owner' },
  family: { label: 'Family' },
  familyTried: { label: 'Variants tried' },
  familyWorstDay: { label: 'Family’s worst day', format: formatAmount },
  timeZone: { label: 'Time zone' },
  rates: { label: 'Exchange rate' },
  baseRate: { label: 'Base rate', format: (rate) => formatSetRate(Number(rate)) },
};

/** What happened to a strategy as a whole, which is no step from one value to another. */
const EVENTS: Record<string, ((change: SettingChangeView) => string) | undefined> = {
  archived: ({ to }) => (to === 'true' ? 'Archived' : 'Unarchived'),
  deleted: () => 'Deleted',
  marker: ({ from, to }) =>
    to
      ? `Marked that its rules changed on ${formatDate(to)}`
      : `Removed the marker of a rule change on ${formatDate(String(from))}`,
  familyDissolved: ({ from }) => `The family ${from} was dissolved`,
  mergedInto: ({ to }) => `Merged into ${to}`,
  mergedFrom: ({ from }) => `${from} was merged into it`,
};

export function SettingHistory({ changes }: { changes: SettingChangeView[] }): ReactElement {
  if (changes.length === 0) return <p className="text-muted">No setting has been changed.</p>;
  return (
    <Timeline label="Setting changes">
      {changes.map((change, index) => {
        const { label, format = String, unset = null } = SETTINGS[change.setting] ?? { label: change.setting };
        const inWords = (value: string | null): string | null => (value === null ? unset : format(value));
        const event = EVENTS[change.setting]?.(change);
        return (
          <TimelineStep key={index} by={change}>
            {event ? (
              <p className="font-medium">{event}</p>
            ) : (
              <FromTo label={label} from={inWords(change.from)} to={inWords(change.to)} />
            )}
          </TimelineStep>
        );
      })}
    </Timeline>
  );
}
