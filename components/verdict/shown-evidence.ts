import type { Standing } from '@/lib/contracts/standings';
import { formatEvidence, type Basis } from '@/lib/domain/verdict-words';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';

export interface ShownEvidence {
  side: 'for' | 'against';
  value: number;
}

export const CLAIMS: Record<Basis, Record<ShownEvidence['side'], string>> = {
  profit: { for: 'Evidence that it makes money', against: 'Evidence that it loses money' },
  'hit-rate': { for: 'Evidence that it beats break-even', against: 'Evidence that it is below break-even' },
};

/** The one figure behind the verdict, or the leading side's while unproven. Null while too early. */
export function shownEvidence({ verdict, evidenceFor, evidenceAgainst }: Standing): ShownEvidence | null {
  if (evidenceFor === null || evidenceAgainst === null) return null;
  const isAgainst = verdict === 'losing' || (verdict === 'unproven' && evidenceAgainst > evidenceFor);
  return isAgainst ? { side: 'against', value: evidenceAgainst } : { side: 'for', value: evidenceFor };
}

export function formatProgress({ value }: ShownEvidence): string {
  return `${formatEvidence(value)}${value < DECISIVE_EVIDENCE ? ' of' : ', past'} ${DECISIVE_EVIDENCE}`;
}
