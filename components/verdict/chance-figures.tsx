'use client';
import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { useSession } from '@/lib/client/api/use-session';
import type { Standing } from '@/lib/contracts/standings';
import { formatProbability, formatSetRate } from '@/lib/domain/wording/format';
import { MIN_OBSERVATIONS } from '@/lib/domain/wording/verdict-words';

/** Entries for a description list. */
export function ChanceFigures({ standing: { pProfitable, pReal } }: { standing: Standing }): ReactElement {
  const { baseRate } = useSession().desk;
  return (
    <>
      <Figure
        label="P(profitable)"
        note={pProfitable === null ? `Needs ${MIN_OBSERVATIONS} days of P&L` : 'From daily P&L'}
      >
        {pProfitable === null ? null : formatProbability(pProfitable)}
      </Figure>
      <Figure label="P(real)" note={`If ${formatSetRate(baseRate)} of ideas are real`}>
        {pReal === null ? null : formatProbability(pReal)}
      </Figure>
    </>
  );
}
