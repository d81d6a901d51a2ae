import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tones';
import { FLAG_WORDS, type Flag } from '@/lib/domain/flag-words';

/** These qualify the figures. The rest are warnings. */
const REMARKS: readonly Flag[] = ['wins-rarely-makes-money', 'depends-on-prior'];

export function FlagBadge({ flag }: { flag: Flag }): ReactElement {
  const tone: Tone = REMARKS.includes(flag) ? 'neutral' : 'caution';
  return <Badge tone={tone}>{FLAG_WORDS[flag].label}</Badge>;
}

export function FlagBadges({ flags }: { flags: readonly Flag[] }): ReactElement | null {
  if (flags.length === 0) return null;
  return (
    <span className="inline-flex flex-wrap gap-1">
      {flags.map((flag) => (
        <span key={flag} title={FLAG_WORDS[flag].meaning} className="flex">
          <FlagBadge flag={flag} />
        </span>
      ))}
    </span>
  );
}
