import type { ReviewChanges } from '../../contracts/reviews';
import type { TradeView } from '../../contracts/trades';
import { database } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { entriesById } from '../../db/ledger/entries';
import type { ChangeKind } from '../../domain/ledger/trade';
import { estimate } from '../../stats/posterior';
import { scepticalPrior } from '../../stats/priors';
import { toAuthorship } from '../access/authorship';
import { toTradeView } from '../trades/trade-facts';
import { toNamedStrategy } from './named-strategy';

/** Effects stored by the first release have no P(edge). Break-even was then a fixed rate, so the counts give it. */
function pEdgeAt(wins: number, losses: number, breakEven: number): number {
  return estimate(scepticalPrior(breakEven), { wins, losses }, breakEven).pEdge;
}

export async function ledgerEventsSince(
  changeId: number,
  which: 'amendments' | 'lateEntries',
  take: number,
): Promise<ReviewChanges['amendments']> {
  const db = database().read;
  const where = {
    changeId: { gt: changeId },
    stage: 'live',
    // Deleting or merging leaves a setting change. A strategy removed without one was only a mistaken import's.
    strategy: { OR: [{ removed: false }, { settingChanges: { some: {} } }] },
    reversedId: which === 'amendments' ? { not: null } : null,
  };
  const effects = await db.effect.findMany({
    where,
    include: { change: true, strategy: true },
    orderBy: [{ lossesTurned: 'desc' }, { changeId: 'desc' }, { strategyId: 'asc' }],
    take,
  });

  const ids = effects.flatMap(({ trades, reversedId, addedId }) => (trades === 1 ? [reversedId, addedId] : []));
  const entries = await entriesById(
    db,
    ids.filter((id) => id !== null),
  );
  const strategyIds = new Set(entries.map(({ strategyId }) => strategyId));
  // Removed ones too, so that deleting a strategy does not hide what was done to it.
  const strategies = new Map((await strategiesById(db, [...strategyIds])).map((strategy) => [strategy.id, strategy]));
  const views = new Map<number | null, TradeView>();
  for (const entry of entries) {
    const strategy = strategies.get(entry.strategyId);
    if (strategy) views.set(entry.id, toTradeView(entry, strategy));
  }

  const events = effects.map(({ change, strategy, trades, lossesTurned, breakEven, ...effect }) => ({
    ...toAuthorship(change),
    changeId: change.id,
    kind: change.kind as ChangeKind,
    strategy: toNamedStrategy(strategy),
    trades,
    before: (trades === 1 && views.get(effect.reversedId)) || null,
    after: (trades === 1 && views.get(effect.addedId)) || null,
    lossesTurned,
    pEdgeBefore: effect.pEdgeBefore ?? pEdgeAt(effect.winsBefore, effect.lossesBefore, breakEven),
    pEdgeAfter: effect.pEdgeAfter ?? pEdgeAt(effect.winsAfter, effect.lossesAfter, breakEven),
  }));
  return { total: await db.effect.count({ where }), events };
}
