import type { ReactElement } from 'react';
import type { Standing } from '@/lib/contracts/standings';
import { hurdleNote } from './hurdle-wording';
import { outlookSentence } from './outlook-wording';

/** Why the verdict is what it is, how far off another is, and anything that holds P(edge) back. */
export function Reasons({ standing, className }: { standing: Standing; className?: string }): ReactElement {
  const sentences = [standing.why, outlookSentence(standing), hurdleNote(standing)];
  return <p className={className}>{sentences.filter(Boolean).join(' ')}</p>;
}
