import { Check, CircleDashed, Hourglass, Pencil, TrendingDown, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Tone } from '@/components/ui/tones';
import { qualifierOf, VERDICT_LABELS, type Basis, type Verdict } from '@/lib/domain/wording/verdict-words';

/** Only a settled verdict has a colour: one that waits on a limit or on amounts must not pass for good news. */
const LOOKS: Record<Verdict, { tone: Tone; Icon: LucideIcon }> = {
  edge: { tone: 'gain', Icon: Check },
  'needs-limit': { tone: 'neutral', Icon: Pencil },
  'needs-amounts': { tone: 'neutral', Icon: Pencil },
  unproven: { tone: 'neutral', Icon: CircleDashed },
  'too-early': { tone: 'neutral', Icon: Hourglass },
  losing: { tone: 'loss', Icon: TrendingDown },
};

export function VerdictBadge({ verdict, basis }: { verdict: Verdict; basis: Basis }): ReactElement {
  const { tone, Icon } = LOOKS[verdict];
  return (
    <Badge tone={tone}>
      <Icon aria-hidden className="mr-1 inline size-3 align-[-1.5px]" />
      {VERDICT_LABELS[verdict]}
      <span className="font-normal">{qualifierOf(verdict, basis)}</span>
    </Badge>
  );
}
