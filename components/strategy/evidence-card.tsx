import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { ChanceFigures } from '@/components/verdict/chance-figures';
import { EvidenceMeter } from '@/components/verdict/evidence-meter';
import type { Standing } from '@/lib/contracts/standings';
import { CLAIMS, formatOdds, leadingEvidence } from '@/lib/domain/wording/verdict-words';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';

export function EvidenceCard({ standing }: { standing: Standing }): ReactElement {
  const evidence = leadingEvidence(standing);
  return (
    <Card
      title="Behind the verdict"
      description={`Evidence is how much better a claim explains the record than luck does. Luck alone seldom reaches ${formatOdds(DECISIVE_EVIDENCE)}, however often you look.`}
    >
      <dl className="grid grid-cols-2 gap-x-4 gap-y-3 *:first:col-span-2">
        {evidence ? (
          <Figure label={`Evidence that ${CLAIMS[standing.basis][evidence.side]}`}>
            {formatOdds(evidence.value)}
            <EvidenceMeter evidence={evidence} className="my-1 h-2" />
          </Figure>
        ) : (
          <Figure label="Evidence">
            {standing.verdict === 'too-early' ? 'Too early to weigh' : 'None either way'}
          </Figure>
        )}
        <ChanceFigures standing={standing} />
      </dl>
    </Card>
  );
}
