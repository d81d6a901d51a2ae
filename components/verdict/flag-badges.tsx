import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import { FLAG_WORDS, isWarning, type Flag } from '@/lib/domain/wording/flag-words';

export function FlagBadge({ flag }: { flag: Flag }): ReactElement {
  return <Badge tone={isWarning(flag) ? 'caution' : 'neutral'}>{FLAG_WORDS[flag].label}</Badge>;
}

interface FlagBadgesProps {
  flags: readonly Flag[];
  /** For a tight row: every warning, or else the first flag, and a count of the rest. */
  brief?: boolean;
}

export function FlagBadges({ flags, brief }: FlagBadgesProps): ReactElement | null {
  if (flags.length === 0) return null;
  const leading = flags.some(isWarning) ? flags.filter(isWarning) : flags.slice(0, 1);
  const shown = brief ? leading : flags;
  const folded = flags.filter((flag) => !shown.includes(flag)).map((flag) => FLAG_WORDS[flag].label);
  return (
    <span className="inline-flex flex-wrap gap-1">
      {shown.map((flag) => (
        <span key={flag} title={FLAG_WORDS[flag].meaning} className="flex">
          <FlagBadge flag={flag} />
        </span>
      ))}
      {folded.length > 0 && (
        <span title={folded.join('; ')} className="flex">
          <Badge>
            <span aria-hidden>+{folded.length}</span>
            <span className="sr-only">{folded.join('; ')}</span>
          </Badge>
        </span>
      )}
    </span>
  );
}
