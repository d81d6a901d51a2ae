import type { ReactElement } from 'react';
import { FLAG_WORDS, type Flag } from '@/lib/domain/wording/flag-words';
import { FlagBadge } from './flag-badges';

export function FlagList({ flags }: { flags: readonly Flag[] }): ReactElement | null {
  if (flags.length === 0) return null;
  return (
    <ul aria-label="Flags" className="flex flex-col gap-1.5 text-[13px] text-muted">
      {flags.map((flag) => (
        <li key={flag}>
          <FlagBadge flag={flag} /> {FLAG_WORDS[flag].meaning}
        </li>
      ))}
    </ul>
  );
}
