import type { StrategyView } from '../../contracts/strategies';
import { database, type Queries } from '../../db/database';
import { allStrategies, strategiesById, strategyById, type StrategyRow } from '../../db/desk/strategies';
import { DeskError } from '../../domain/errors';
import { toDecimal, toDecimalOrNull } from '../../domain/money/money';
import { isListed, type ArchiveView } from '../../domain/ledger/archive';
import { nameKey } from '../../domain/ledger/strategy';

export function toStrategyView(strategy: StrategyRow): StrategyView {
  const { id, name, ownerId, owner, currency, pinnedBreakEven, scratchBand, worstDay, status } = strategy;
  return {
    id,
    name,
    ownerId,
    owner,
    currency,
    breakEven: pinnedBreakEven,
    scratchBand: toDecimal(scratchBand),
    worstDay: toDecimalOrNull(worstDay),
    drawdownLimit: toDecimalOrNull(strategy.drawdownLimit),
    status,
    archived: strategy.archived,
  };
}

export function noSuchStrategy(id: number): DeskError {
  return new DeskError('not_found', `There is no strategy ${id}.`);
}

export function nameTaken(name: string): DeskError {
  return new DeskError('conflict', `name: there is already a strategy named "${name}"`, { field: 'name' });
}

export async function requireStrategy(db: Queries, id: number): Promise<StrategyRow> {
  const strategy = await strategyById(db, id);
  if (!strategy) throw noSuchStrategy(id);
  return strategy;
}

/** Each once, in the order given. */
export async function requireStrategies(db: Queries, ids: readonly number[]): Promise<StrategyRow[]> {
  const found = new Map((await strategiesById(db, ids)).map((strategy) => [strategy.id, strategy]));
  return [...new Set(ids)].map((id) => {
    const strategy = found.get(id);
    if (!strategy || strategy.removed) throw noSuchStrategy(id);
    return strategy;
  });
}

/** A mistyped name must not quietly start a new record, so it is never created here. */
export function requireNamed(strategies: ReadonlyMap<string, StrategyRow>, name: string): StrategyRow {
  const strategy = strategies.get(nameKey(name));
  if (!strategy)
    throw new DeskError('not_found', `strategy: there is none named "${name}". Create it first.`, {
      field: 'strategy',
    });
  return strategy;
}

export async function listStrategies(view: ArchiveView): Promise<StrategyView[]> {
  const strategies = (await allStrategies(database().read)).filter((strategy) => isListed(strategy, view));
  return strategies.sort((x, y) => (x.nameKey < y.nameKey ? -1 : 1)).map(toStrategyView);
}
