import type { Queries } from '../../db/database';
import { mergedStrategies } from '../../db/desk/merges';
import type { StrategyRow } from '../../db/desk/strategies';
import type { Split } from '../../domain/import';
import type { Actor } from '../../domain/permissions';
import { answersOf, saveAnswers } from './saved-mappings';

const SIGNATURE = 'split by ';

/** How one import split the rows of one source, which is an account, or a format that names none. */
export interface GivenSplit {
  source: string;
  by: Split;
  /** The `strategy` option that went with it. */
  strategy: string | undefined;
  /** By the `nameKey` of each value, with a strategy for each currency. Ids outlast a rename. */
  sent: [value: string, strategyIds: number[]][];
}

/** The latest way in which a source was split, and where each value of any kind last went. */
export interface SavedSplit extends Pick<GivenSplit, 'by' | 'strategy'> {
  sent: Map<string, StrategyRow[]>;
}

export function sentKey(by: Split, valueKey: string): string {
  return `${by} ${valueKey}`;
}

/** By source. A merged strategy gives way to its heir, and a deleted one is forgotten. */
export async function savedSplits(
  db: Queries,
  actor: Actor,
  strategies: readonly StrategyRow[],
): Promise<Map<string, SavedSplit>> {
  const saved = new Map<string, SavedSplit>();
  const answers = await answersOf<GivenSplit>(db, actor, { startsWith: SIGNATURE });
  if (answers.length === 0) return saved;
  const byId = new Map(strategies.map((strategy) => [strategy.id, strategy]));
  const heirs = new Map((await mergedStrategies(db)).map(({ id, heirId }) => [id, heirId]));
  for (const [, { source, by, strategy, sent }] of answers) {
    const known = saved.get(source)?.sent ?? new Map<string, StrategyRow[]>();
    for (const [value, ids] of sent) {
      const living = ids.flatMap((id) => byId.get(heirs.get(id) ?? id) ?? []);
      known.set(sentKey(by, value), living);
    }
    saved.set(source, { by, strategy, sent: known });
  }
  return saved;
}

export async function saveSplits(
  db: Queries,
  from: { actor: Actor; importId: number },
  splits: readonly GivenSplit[],
): Promise<void> {
  for (const split of splits) await saveAnswers(db, { ...from, signature: SIGNATURE + split.by }, split);
}
