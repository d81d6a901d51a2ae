'use client';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/states';
import { comovementAddress, type Scope } from './pair-params';
import { useRead } from '@/lib/client/api/use-api';
import { referenceTo } from '@/lib/domain/series/series-reference';
import { answerAboutMarket } from './comovement-wording';
import { WinDays } from './win-days';

export function MarketCard({ id, ...scope }: Scope & { id: number }): ReactElement {
  const saved = useRead('GET /api/v1/series', {});
  const benchmark = saved.data?.series.find(({ isBenchmark }) => isBenchmark);
  const a = referenceTo('strategy', { id });
  return (
    <Card
      title="Does it only win when the market is up?"
      description={
        benchmark && `Each day’s net P&L against that day’s move in ${benchmark.name}, the desk’s benchmark.`
      }
      className="wrap-anywhere"
    >
      <Loaded query={saved}>
        {() =>
          benchmark ? (
            <WinDays
              pair={{ a, b: referenceTo('series', benchmark), lag: 0, ...scope }}
              answer={answerAboutMarket}
              labels={() => ['Winning days with the market up', 'Winning days with the market down']}
            />
          ) : (
            <p className="text-muted">
              The desk has no benchmark yet. A desk head can choose one from the prices saved in the{' '}
              <Link prefetch={false} href={comovementAddress({ a, ...scope })} className="link">
                co-movement tool
              </Link>
              .
            </p>
          )
        }
      </Loaded>
    </Card>
  );
}
