import type { ReactElement } from 'react';
import { EvidenceMeter } from '@/components/verdict/evidence-meter';
import { FlagBadges } from '@/components/verdict/flag-badges';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { Standing } from '@/lib/contracts/standings';
import { formatOdds, leadingEvidence } from '@/lib/domain/wording/verdict-words';

export function VerdictCell({ row }: { row: Standing }): ReactElement {
  const evidence = leadingEvidence(row);
  return (
    <>
      <span className="flex flex-wrap gap-1">
        <VerdictBadge verdict={row.verdict} basis={row.basis} />
        <FlagBadges brief flags={row.flags} />
      </span>
      {evidence && (
        <span className="mt-0.5 flex items-center gap-1.5 text-xs text-muted tabular-nums lg:max-xl:sr-only">
          Evidence {formatOdds(evidence.value)} {evidence.side}
          {row.verdict === 'unproven' && <EvidenceMeter evidence={evidence} className="h-1 w-8" />}
        </span>
      )}
    </>
  );
}
