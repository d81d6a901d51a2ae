import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Figure } from '@/components/ui/figure';
import { EvidenceMeter } from '@/components/verdict/evidence-meter';
import { FlagList } from '@/components/verdict/flag-list';
import { outlookSentence } from '@/components/verdict/outlook-wording';
import { RealFigure } from '@/components/verdict/real-figure';
import { CLAIMS, formatProgress, shownEvidence } from '@/components/verdict/shown-evidence';
import { VerdictBadge } from '@/components/verdict/verdict-badge';
import type { Standing } from '@/lib/contracts/standings';
import { formatProbability } from '@/lib/domain/format';
import { DECISIVE_EVIDENCE } from '@/lib/stats/thresholds';
import { HeadActions } from './head-actions';

export function VerdictCard({ standing }: { standing: Standing }): ReactElement {
  const { verdict, basis, why, flags, pReal, pProfitable } = standing;
  const evidence = shownEvidence(standing);
  const outlook = outlookSentence(standing);
  return (
    <Card>
      <div className="flex flex-col gap-x-10 gap-y-4 lg:flex-row">
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <h2 className="flex items-center gap-2 font-semibold *:px-2 *:text-sm">
            Verdict <VerdictBadge verdict={verdict} basis={basis} />
          </h2>
          <p className="text-base text-pretty">{why}</p>
          {outlook && <p className="text-pretty text-muted">{outlook}</p>}
          <FlagList flags={flags} />
          <HeadActions standing={standing} />
        </div>
        {evidence && (
          <dl className="grid grid-cols-2 content-start gap-x-4 gap-y-3 border-line max-lg:border-t max-lg:pt-4 *:first:col-span-2 lg:w-96 lg:border-l lg:pl-6">
            <Figure
              label={CLAIMS[basis][evidence.side]}
              note={`Luck alone seldom reaches ${DECISIVE_EVIDENCE}, however often you look`}
            >
              {formatProgress(evidence)}
              <EvidenceMeter evidence={evidence} className="my-1 h-2" />
            </Figure>
            <RealFigure pReal={pReal} />
            <Figure label="P(profitable)" note={pProfitable === null ? 'Needs amounts' : 'From daily P&L, sceptically'}>
              {pProfitable === null ? null : formatProbability(pProfitable)}
            </Figure>
          </dl>
        )}
      </div>
    </Card>
  );
}
