'use client';
import type { ReactElement } from 'react';
import { Card } from '@/components/ui/card';
import { Notice } from '@/components/ui/notice';
import { Empty, Loaded } from '@/components/ui/states';
import { useRead } from '@/lib/client/api/use-api';
import { useSession } from '@/lib/client/api/use-session';
import type { Sizing } from '@/lib/contracts/sizing';
import { can } from '@/lib/domain/permissions';
import { sizingCaveats } from '@/lib/domain/sizing/size-words';
import { ClosePairs } from './close-pairs';
import { FoldedList } from '@/components/ui/folded-list';
import { SizeHeadings, SizeRow } from './size-row';
import { SizingGuide } from './sizing-guide';

function Sizes({ sizing, ownerId }: { sizing: Sizing; ownerId: string | undefined }): ReactElement {
  const canDecide = can(useSession().user, 'judgeStrategy');
  const decisions = useRead('GET /api/v1/decisions', { query: {} }).data?.decisions ?? [];
  const latest = new Map(decisions.toReversed().flatMap((each) => (each.sizing ? [[each.strategy.id, each]] : [])));
  const isShown = (strategy: { ownerId: string | null }): boolean =>
    ownerId === undefined || strategy.ownerId === ownerId;
  const rows = sizing.strategies.filter(isShown);
  const ids = new Set(rows.map(({ id }) => id));
  const pairs = sizing.pairs.filter(({ first, second }) => ids.has(first.id) || ids.has(second.id));
  const compared = sizing.strategies.filter(({ sharpe }) => sharpe).length;
  const hasDays = rows.some(({ sharpe }) => sharpe);
  const caveats = sizingCaveats({ step: hasDays ? sizing.step : 1, leftOut: sizing.leftOut.filter(isShown) });
  return (
    <>
      {caveats.map((caveat) => (
        <div key={caveat} className="px-4 pb-3 text-[13px]">
          <Notice tone="caution">{caveat}</Notice>
        </div>
      ))}
      {hasDays ? (
        <>
          <SizeHeadings canDecide={canDecide} />
          <FoldedList label="Suggested sizes" atFirst={10}>
            {rows.map((row) => (
              <SizeRow key={row.id} row={row} currency={sizing.currency} decision={latest.get(row.id)} />
            ))}
          </FoldedList>
          {compared > 1 && <ClosePairs pairs={pairs} compared={compared} />}
          <SizingGuide days={sizing.days} averageSharpe={sizing.averageSharpe} />
        </>
      ) : (
        <Empty title="Nothing to size yet">
          A strategy is sized once it is active and has live trades with amounts.
        </Empty>
      )}
    </>
  );
}

/** With an owner it shows only their strategies, still sized as part of the whole desk. */
export function SuggestedSizes({ ownerId }: { ownerId?: string }): ReactElement {
  const query = useRead('GET /api/v1/sizing', {});
  return (
    <Card
      flush
      title="Suggested size"
      description="How much daily risk each active strategy should run, for the most profit at the whole desk's present risk. Largest changes first."
    >
      <Loaded query={query}>{(sizing) => <Sizes sizing={sizing} ownerId={ownerId} />}</Loaded>
    </Card>
  );
}
