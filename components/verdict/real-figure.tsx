'use client';
import type { ReactElement } from 'react';
import { Figure } from '@/components/ui/figure';
import { useSession } from '@/lib/client/use-session';
import { formatProbability, formatSetRate } from '@/lib/domain/format';

export function RealFigure({ pReal }: { pReal: number | null }): ReactElement {
  const { baseRate } = useSession().desk;
  return (
    <Figure label="P(real)" note={`If ${formatSetRate(baseRate)} of ideas are real`}>
      {pReal === null ? null : formatProbability(pReal)}
    </Figure>
  );
}
