import type { Queries, Write } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { openBooks } from '../../db/fills/books';
import { DeskError } from '../../domain/errors';

/** In a merge. A later fill could not tell which of two open positions in one account and contract it closes. */
export async function passOnBooks(
  { db, desk }: Write,
  [source, target]: readonly [StrategyRow, StrategyRow],
): Promise<void> {
  const taken = new Set((await openBooks(db, [target.id])).map(({ stage, prefix }) => `${stage} ${prefix}`));
  const clash = (await openBooks(db, [source.id])).find(({ stage, prefix }) => taken.has(`${stage} ${prefix}`));
  if (clash) {
    const remedy = 'Import the fills that close one, or undo the import that opened it.';
    throw new DeskError('conflict', `Both strategies have a position open in ${clash.symbol}. ${remedy}`);
  }
  await db.fillBook.updateMany({
    where: { strategyId: source.id },
    data: { strategyId: target.id, savedIn: desk.version },
  });
}

export async function refuseWhileOpen(db: Queries, strategies: readonly StrategyRow[]): Promise<void> {
  const [open] = await openBooks(
    db,
    strategies.map(({ id }) => id),
  );
  if (!open) return;
  const name = strategies.find(({ id }) => id === open.strategyId)?.name;
  const remedy = 'Merge it, or undo the import of its fills. Nothing was deleted.';
  throw new DeskError('conflict', `"${name}" still has a position open in ${open.symbol}. ${remedy}`);
}
