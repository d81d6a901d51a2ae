import type { Queries } from '../../db/database';
import type { RecordId } from '../../db/ledger/entries';
import { scanEntries, type Span } from '../../db/ledger/entry-pages';
import { scanOtherParts } from '../../db/ledger/position-parts';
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

/** The current parts of each position that these trades belong to, by position id. */
async function partsWith(db: Queries, record: RecordId, trades: readonly Entry[]): Promise<Map<string, Entry[]>> {
  const parts = new Map(trades.map(({ positionId }): [string, Entry[]] => [positionId as string, []]));
  const keep = (part: Entry): unknown => parts.get(part.positionId as string)?.push(part);
  trades.forEach(keep);
  for await (const page of scanOtherParts(db, record, new Set(parts.keys()), trades)) page.forEach(keep);
  return parts;
}

/** Replays a record from the ledger in close order, a page at a time. */
export async function* walkRecord(db: Queries, { strategy, stage, span, asItStood }: Walk): AsyncGenerator<Step[]> {
  const record = { strategyId: strategy.id, stage };
  const until = (asItStood ? span?.until : undefined) ?? Infinity;
  // Positions that have begun and not finished. Each is looked up once, however many pages its parts are on.
  const open = new Map<string, { lastId: number; position: Position }>();

  function finishedBy(trade: Entry): Position | null {
    if (trade.positionId === null) return positionOf([trade], strategy.scratchBand);
    const begun = open.get(trade.positionId);
    if (begun?.lastId !== trade.id) return null;
    open.delete(trade.positionId);
    return begun.position;
  }

  for await (const page of scanEntries(db, record, { span })) {
    const beginning = page.filter(({ positionId }) => positionId !== null && !open.has(positionId));
    for (const [positionId, all] of await partsWith(db, record, beginning)) {
      const parts = all.filter(({ closedAt }) => closedAt < until);
      const last = parts.reduce((latest, part) => (isLater(part, latest) ? part : latest));
      open.set(positionId, { lastId: last.id, position: positionOf(parts, strategy.scratchBand) });
    }
    yield page.map((trade) => ({ trade, position: finishedBy(trade) }));
  }
}
