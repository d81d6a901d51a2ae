'use client';
import type { ReactElement } from 'react';
import { Choice } from '@/components/ui/question';
import { useRead } from '@/lib/client/api/use-api';
import type { Standing } from '@/lib/contracts/standings';
import { earnsResults, PAST_RESULTS, type PastResults } from '@/lib/domain/ledger/tenures';
import { formatList } from '@/lib/domain/wording/format';

export function pastResultsIn(form: FormData): PastResults | undefined {
  return PAST_RESULTS.find((choice) => choice === form.get('pastResults'));
}

interface PastResultsFieldProps {
  strategies: readonly Standing[];
  /** The new owner. */
  ownerId: string | null;
}

/** Asks who keeps the days so far, if anybody has live results to lose. */
export function PastResultsField({ strategies, ownerId }: PastResultsFieldProps): ReactElement | null {
  const people = useRead('GET /api/v1/users', {}).data?.users ?? [];
  const traded = strategies.filter((each) => each.ownerId !== ownerId && each.tradesByStage.live > 0);
  const owners = people.filter(({ id }) => traded.some((strategy) => strategy.ownerId === id));
  if (owners.length === 0) return null;
  const traders = owners.filter(earnsResults);
  const hasTraders = traders.length > 0;
  const heir = people.find(({ id }) => id === ownerId)?.name ?? 'no owner';
  return (
    <fieldset key={String(hasTraders)} className="min-w-0 wrap-anywhere">
      <legend className="text-[13px] font-medium">Who keeps the P&L so far?</legend>
      {/* Given no choice, the server leaves each trader's days with them and moves the rest. */}
      <Choice type="radio" name="pastResults" value={hasTraders ? '' : 'stay'} defaultChecked={hasTraders}>
        It stays with {formatList((hasTraders ? traders : owners).map(({ name }) => name))}, who traded it
      </Choice>
      <Choice type="radio" name="pastResults" value="move" defaultChecked={!hasTraders}>
        It moves to {heir}, since the owner was wrong
      </Choice>
    </fieldset>
  );
}
