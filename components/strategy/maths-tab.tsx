'use client';
import type { ReactElement } from 'react';
import { EvidenceCard } from './evidence-card';
import { PlainCard, PriorsCard } from './priors-card';
import { StagesCard } from './stages-card';
import { BeliefCard, PathCards, type RecordProps } from './strategy-charts';
import { useBeliefs } from './use-beliefs';
import { WeightCard } from './weight-card';

export function MathsTab({ standing, period }: RecordProps): ReactElement {
  const beliefs = useBeliefs(standing, period);
  return (
    <div className="grid gap-4 xl:grid-cols-2 xl:*:last:odd:col-span-2">
      <PriorsCard standing={standing} beliefs={beliefs} />
      <BeliefCard withPriors standing={standing} beliefs={beliefs} />
      {standing.breakEvenFrom === 'own' && <PlainCard standing={standing} period={period} />}
      <EvidenceCard standing={standing} />
      {standing.trades > 0 && <PathCards standing={standing} period={period} />}
      <WeightCard standing={standing} />
      <StagesCard id={standing.id} period={period} />
    </div>
  );
}
