'use client';
import clsx from 'clsx';
import { parseAsString, useQueryState } from 'nuqs';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { CONTROL_CLASS } from '@/components/ui/field';
import type { Scope } from './pair-params';
import { referenceTo } from '@/lib/domain/series/series-reference';
import { answerAboutPair } from './comovement-wording';
import { WinDays } from './win-days';

interface SameDaysCardProps extends Scope {
  strategies: readonly { id: number; name: string }[];
}

export function SameDaysCard({ strategies, ...scope }: SameDaysCardProps): ReactElement | null {
  const [wanted, setWanted] = useQueryState('pair', parseAsString);
  const pairs = strategies.flatMap((a, index) =>
    strategies.slice(index + 1).map((b) => ({ key: `${a.id},${b.id}`, a, b })),
  );
  const chosen = pairs.find(({ key }) => key === wanted) ?? pairs.at(0);
  if (!chosen) return null;
  const picker = (
    <select
      aria-label="Pair"
      value={chosen.key}
      onChange={({ target }) => void setWanted(target.value)}
      className={clsx(CONTROL_CLASS, 'max-w-full sm:max-w-md')}
    >
      {pairs.map(({ key, a, b }) => (
        <option key={key} value={key}>
          {a.name} and {b.name}
        </option>
      ))}
    </select>
  );
  return (
    <Card
      title="Do these two win on the same days?"
      description="By each day’s net P&L, on the days when both closed a trade."
      actions={pairs.length > 1 && picker}
    >
      <WinDays
        pair={{ a: referenceTo('strategy', chosen.a), b: referenceTo('strategy', chosen.b), lag: 0, ...scope }}
        answer={answerAboutPair}
        labels={({ a, b }) => [`${a.name} won when ${b.name} won`, `${a.name} won when ${b.name} lost`]}
      />
    </Card>
  );
}
