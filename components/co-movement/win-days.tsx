import Link from 'next/link';
import type { ReactElement } from 'react';
import { comovementAddress, type Pair } from './pair-params';
import type { Comovement } from '@/lib/contracts/series';
import { describeDays } from './comovement-wording';
import { PairReader } from './pair-reader';
import { ShareBars } from './share-bars';

interface WinDaysProps {
  pair: Pair;
  answer: (comovement: Comovement) => string;
  /** For A's winning days when B is up, and when B is down. */
  labels: (comovement: Comovement) => [string, string];
}

/** The short form of the co-movement tool, for a card on another page. */
export function WinDays({ pair, answer, labels }: WinDaysProps): ReactElement {
  return (
    <PairReader pair={pair}>
      {(comovement) => {
        const [whenUp, whenDown] = labels(comovement);
        const { aUpGivenBUp, aUpGivenBDown } = comovement.shares;
        return (
          <div className="grid grid-cols-1 gap-x-12 gap-y-4 lg:grid-cols-2">
            <div className="flex flex-col items-start gap-2">
              <p className="font-medium">{answer(comovement)}</p>
              <p className="text-[13px] text-muted">{describeDays(comovement)}</p>
              <Link prefetch={false} href={comovementAddress(pair)} className="link text-[13px] print:hidden">
                See the tree and the counts
              </Link>
            </div>
            <ShareBars
              rows={[
                [whenUp, aUpGivenBUp],
                [whenDown, aUpGivenBDown],
              ]}
            />
          </div>
        );
      }}
    </PairReader>
  );
}
