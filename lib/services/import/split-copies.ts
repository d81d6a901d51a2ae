import type { Queries } from '../../db/database';
import { idsMergedInto, mergedStrategies } from '../../db/desk/merges';
import { can } from '../../domain/permissions';
import type { Question } from '../../domain/questions';
import { formatCount, formatList } from '../../domain/wording/format';
import { quote } from '../../importers/problems';
import { compareWithHolder } from './compare-with-holder';
import type { Copy } from './copy-search';
import type { ImportPlan } from './plan-import';

const MOST_HOLDERS = 2;

/**
 * A search of the desk may pass over a value with a trade or two. If the file was once imported whole, they are in a
 * strategy that already holds others of its rows, so the likeliest of those are tried too.
 */
export async function copiesAmongParts(db: Queries, { request, contents, parts, copies }: ImportPlan): Promise<Copy[]> {
  if (!contents.splitter.by || request.options.allowCopies) return [];
  const plans = parts.flatMap(({ records }) => records);
  const holders = plans.filter(({ duplicates }) => duplicates > 0).sort((x, y) => y.duplicates - x.duplicates);
  const merged = await mergedStrategies(db);
  const found: Copy[] = [];
  for (const { record, firstFresh, added } of plans) {
    if (added === 0 || copies.some((copy) => copy.record === record)) continue;
    for (const { record: other, duplicates } of holders.slice(0, MOST_HOLDERS)) {
      if (other === record) continue;
      const { strategy: holder, stage } = other;
      const held = {
        db,
        strategyId: holder.id,
        stage,
        formerIds: idsMergedInto(merged, holder.id),
        trades: duplicates,
      };
      const { shared } = await compareWithHolder(db, held, firstFresh, {
        lead: undefined,
        otherReport: request.otherReport,
      });
      const counts = { shared: shared.length, adding: added, isPartial: firstFresh.length < added };
      if (shared.length > 0) found.push({ record, holder, stage, ...counts, calls: 'question' });
    }
  }
  return found;
}

/** One question for a split file whose trades are on the desk already, in place of one for each value. */
export function aboutSplittingAgain({ request, copies }: ImportPlan): Question[] {
  const asked = copies.filter(({ calls }) => calls === 'question');
  const [first] = asked;
  if (!first) return [];
  const holders = [...new Set(asked.map(({ holder }) => quote(holder.name)))];
  const most = new Map<Copy['record'], number>();
  for (const { record, shared } of asked) most.set(record, Math.max(shared, most.get(record) ?? 0));
  const count = formatCount([...most.values()].reduce((sum, shared) => sum + shared));
  const isOne = holders.length === 1;
  const whole = {
    label: `Import it whole into ${holders[0]}, adding only what is new`,
    answer: {
      splitBy: 'none',
      strategy: first.holder.name,
      ...(first.stage !== first.record.stage && { stage: first.stage }),
    },
  } as const;
  return [
    {
      option: 'splitBy',
      text:
        `${formatList(holders)} already ${isOne ? 'holds' : 'hold'} at least ${count} of the trades that this split sends elsewhere, so they would count twice on the desk. ` +
        'To split them, undo the import that brought them, and then import this file again.',
      choices: [
        ...(isOne && can(request.change.actor, 'writeTrades', first.holder) ? [whole] : []),
        { label: 'Keep them in both', answer: { allowCopies: true } },
      ],
    },
  ];
}
