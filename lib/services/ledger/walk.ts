import type { Queries } from '../../db/database';
import { partsOfPositions } from '../../db/ledger/entries';
import { scanEntries, type Span } from '../../db/ledger/entry-pages';
import { positionOf, type Position } from '../../domain/ledger/position';
import type { Strategy } from '../../domain/ledger/strategy';
import type { Entry, Stage } from '../../domain/ledger/trade';

export interface Walk {
  strategy: Pick<Strategy, 'id' | 'scratchBand'>;
  stage: Stage;
  span?: Span;
  /** Treats trades after the span as not having happened, so that a position is only its parts up to then. */
  asItStood?: boolean;
}

interface Step {
  trade: Entry;
  /** The position that this trade finishes, or null if more parts follow. */
  position: Position | null;
}

function isLater(x: Entry, y: Entry): boolean {
  return (x.closedAt - y.closedAt || x.tradeId - y.tradeId) > 0;
}

/** Replays a record from the ledger in close order, a page at a time. */
export async function* walkRecord(db: Queries, { strategy, stage, span, asItStood }: Walk): AsyncGenerator<Step[]> {
  const until = (asItStood ? span?.until : undefined) ?? Infinity;
  for await (const page of scanEntries(db, { strategyId: strategy.id, stage }, { span })) {
    const finishedBy = new Map<number, Position>();
    for (const all of (await partsOfPositions(db, page)).values()) {
      const parts = all.filter(({ closedAt }) => closedAt < until);
      if (parts.length === 0) continue;
      const last = parts.reduce((latest, part) => (isLater(part, latest) ? part : latest));
      finishedBy.set(last.id, positionOf(parts, strategy.scratchBand));
    }
    yield page.map((trade) => ({
      trade,
      position:
        trade.positionId === null ? positionOf([trade], strategy.scratchBand) : (finishedBy.get(trade.id) ?? null),
    }));
  }
}
