import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { FLAG_WORDS, isWarning, type Flag } from '@/lib/domain/wording/flag-words';

export function FlagBadge({ flag }: { flag: Flag }): ReactElement {
  return <Badge tone={isWarning(flag) ? 'caution' : 'neutral'}>{FLAG_WORDS[flag].label}</Badge>;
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
