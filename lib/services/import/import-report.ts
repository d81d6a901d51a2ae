import type { ImportReport } from '../../contracts/imports';
import { absolute, CENT, toDecimal, type Money } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import { unreadable } from '../../importers/problems';
import { snapshotOf } from '../standings/snapshot';
import { totalsOfFile, type FileTotals } from './file-totals';
import { MAX_LISTED } from './left-out';
import { toMatchedRow, type Match } from './matched-rows';
import type { ImportPlan, RecordPlan } from './plan-import';
import type { FileContents } from './read-import';
import { questionsOn } from './report-questions';

const SUSPICIOUS_WINS = 5;

/** Platforms round each row and the total separately, so the two may drift by half a cent a row. */
function compareTotals(stated: Money | undefined, { netByCurrency, counts }: FileTotals): ImportReport['ownTotal'] {
  const [net, another] = netByCurrency.values();
  if (stated === undefined || net === undefined || another !== undefined) return null;
  const drift = (CENT / 2n) * BigInt(Math.ceil(2 * Math.sqrt(counts.trades)));
  return { amount: toDecimal(stated), agrees: absolute(stated - net) <= drift };
}

function remarksOn({ file, destinations, hasSeconds, fallbackName }: FileContents, { counts }: FileTotals): string[] {
  const remarks = [...destinations.split].map(
    (name) =>
      `Currencies never mix, so rows for "${name}" go to a strategy for each currency, with its code after the name.`,
  );
  if (!file.reading.hasFees)
    remarks.push('The file has no fees, so its P&L is before costs and the hit rate may be flattered.');
  const { trades, positions, wins, losses } = counts;
  if (file.reading.layout && losses === 0 && wins >= SUSPICIOUS_WINS)
    remarks.push('No trade in the file is a loss. Check that its losses have a minus sign.');
  if (!file.reading.layout && !hasSeconds && positions < trades)
    remarks.push(
      'Times have no seconds, so entries in the same minute may count as one position. If a spreadsheet saved the file, import the original instead.',
    );
  if (fallbackName !== undefined)
    remarks.push(
      `Rows that name no strategy go to "${fallbackName}", after the file. Name a strategy to choose another.`,
    );
  return remarks;
}

function firstByLine(matches: readonly Match[]): Match[] {
  return matches.toSorted((x, y) => x.row.line - y.row.line).slice(0, MAX_LISTED);
}

/** What the plan would do. It throws instead if there is a question to answer first, or nothing to import. */
export function reportOn({ request: { options, timezone }, contents, parts }: ImportPlan): ImportReport {
  const { file, destinations } = contents;
  const { layout, outcomes = {} } = file.reading;
  const planOf = new Map(parts.flatMap(({ records }) => records).map((plan) => [plan.record, plan]));
  const plans = contents.records.map((record) => planOf.get(record) as RecordPlan);
  const countOf = (kind: 'added' | 'duplicates'): number => plans.reduce((sum, plan) => sum + plan[kind], 0);
  const changed = plans.flatMap((plan) => plan.changed);
  const lookAlikes = plans.flatMap((plan) => plan.lookAlikes);
  const totals = totalsOfFile(plans.map((plan) => plan.totals));
  const leftOut = contents.leftOut.with(plans.flatMap(({ bad }) => bad).sort((x, y) => x.line - y.line));

  const report: ImportReport = {
    id: null,
    format: file.format.name,
    ...totals.counts,
    ownTotal: compareTotals(file.reading.ownTotal?.(), totals),
    added: countOf('added'),
    duplicates: countOf('duplicates'),
    changed: changed.length,
    corrected: options.applyChanges ? changed.length : 0,
    lookAlikes: lookAlikes.length,
    skipped: leftOut.total,
    skippedBy: leftOut.byReason,
    badRows: leftOut.badRows,
    changes: firstByLine(changed).map((match) => ({
      ...toMatchedRow(match),
      externalId: match.entry.externalId ?? '',
    })),
    lookAlikeRows: firstByLine(lookAlikes).map(toMatchedRow),
    strategies: plans.map(({ record: { strategy, stage }, totals: { trades }, added, before, after }) => {
      const created = destinations.isPlanned(strategy);
      return {
        id: created && options.dryRun ? null : strategy.id,
        name: strategy.name,
        currency: strategy.currency,
        stage,
        created,
        trades,
        added,
        before: snapshotOf(before, strategy),
        after: snapshotOf(after, strategy),
      };
    }),
    remarks: [...contents.remarks, ...remarksOn(contents, totals)],
    timezone: totals.zoneAssumed ? timezone : null,
    currencyAssumed: contents.currencyAssumed ?? null,
    dateOrder: file.styles.dateOrder.chosen ?? null,
    layout: layout ? { columns: layout.columns, mapping: layout.mapping } : null,
    outcomes,
  };
  if (leftOut.badRows.length > 0 && !options.skipBadRows) throw leftOut.refusal(report.layout ?? undefined);
  const questions = questionsOn(report, options, timezone);
  if (questions.length > 0)
    throw asking(questions, {
      lookAlikes: report.lookAlikes,
      lookAlikeRows: report.lookAlikeRows,
      layout: report.layout ?? undefined,
    });
  if (report.trades + report.skipped === 0)
    throw unreadable('has no trades under its header. Export it again with a wider date range.');
  return report;
}
