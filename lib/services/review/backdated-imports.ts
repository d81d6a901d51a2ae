import type { ReviewChanges } from '../../contracts/reviews';
import { database, perDatabase } from '../../db/database';
import { strategiesById } from '../../db/desk/strategies';
import { backdatedEntries, type Backdated } from '../../db/ledger/backdated-entries';
import { toDecimal } from '../../domain/money/money';
import { mapInTurns } from '../../domain/turns';
import { toSignature } from '../access/authorship';
import type { Baseline } from './baseline';
import { toNamedStrategy } from './named-strategy';

/** By review and import. Entries never change, so each import is read once. */
const counted = perDatabase('backdated', () => new Map<string, Map<number, Backdated>>());

/** Imports made since the review that added live trades from before it, a row for each strategy, newest first. */
export async function backdatedImports(
  { review, until }: Baseline,
  limit: number,
): Promise<ReviewChanges['backdatedImports']> {
  if (!review) return { total: 0, imports: [] };
  const db = database().read;
  const imports = await db.import.findMany({
    where: { id: { gt: review.lastChangeId }, added: { gt: 0 } },
    include: { change: true },
    omit: { records: true, repeated: true },
    orderBy: { id: 'desc' },
  });
  const perImport = await mapInTurns(imports, async (made) => {
    const key = `${review.id} ${made.id}`;
    const sums = counted().get(key) ?? (await backdatedEntries(db, made, until));
    counted().set(key, sums);
    return [...sums].map(([strategyId, sum]) => ({ made, strategyId, ...sum }));
  });
  const rows = perImport.flat();
  const shown = rows.slice(0, limit);
  const ids = new Set(shown.map(({ strategyId }) => strategyId));
  const strategies = new Map((await strategiesById(db, [...ids])).map((strategy) => [strategy.id, strategy]));
  return {
    total: rows.length,
    imports: shown.flatMap(({ made, strategyId, trades, netPnl }) => {
      const strategy = strategies.get(strategyId);
      if (!strategy) return [];
      return {
        ...toSignature(made.change),
        importId: made.id,
        fileName: made.fileName,
        undone: made.undoId !== null,
        leftByUndo: (made.undoKept ?? 0) + (made.undoShared ?? 0),
        strategy: toNamedStrategy(strategy),
        trades,
        netPnl: toDecimal(netPnl),
      };
    }),
  };
}
