import type { Queries } from '../../db/database';
import type { StrategyRow } from '../../db/desk/strategies';
import { CopySearch } from './copy-search';
import { recordsOf } from './holdings';
import { otherReportOf } from './other-report';
import type { ImportPlan } from './plan-import';

/** Whether an import that was stored while this one was planned seems to have put the same trades somewhere else. */
export async function isCopiedMeanwhile(
  db: Queries,
  { request: { options }, contents, parts, lastChangeId }: ImportPlan,
  changed: readonly StrategyRow[],
): Promise<boolean> {
  if (options.allowCopies || changed.length === 0) return false;
  const since = await db.import.findMany({ where: { id: { gt: lastChangeId } }, select: { records: true } });
  const written = new Set(since.flatMap(recordsOf).map(({ strategyId }) => strategyId));
  if (written.size === 0) return false;
  const records = parts
    .flatMap((part) => part.records)
    .map(({ record, firstFresh }) => ({ ...record, rows: firstFresh }));
  const search = await CopySearch.among(db, {
    contents: { ...contents, records },
    strategies: changed.filter(({ id }) => written.has(id)),
    otherReport: await otherReportOf(db, contents),
    stage: options.stage,
  });
  for (const record of records) {
    // A planned strategy's id may since have been given to the very strategy that holds the trades.
    const id = contents.destinations.isPlanned(record.strategy) ? 0 : record.strategy.id;
    await search.check({ ...record, strategy: { ...record.strategy, id } }, record.rows);
  }
  return search.found.some(({ calls }) => calls === 'question');
}
