import type { ImportReport } from '../../contracts/imports';
import type { Entry } from '../../domain/ledger/trade';
import { absolute, CENT, toDecimal, type Money } from '../../domain/money/money';
import { asking } from '../../domain/questions';
import { plural } from '../../domain/wording/format';
import { unreadable } from '../../importers/problems';
import { remarksOnFills, reportOnFills } from '../fills/fill-report';
import { snapshotOf } from '../standings/snapshot';
import { remarksOnCopies } from './copy-questions';
import { totalsOfFile, type FileTotals } from './file-totals';
import { MAX_LISTED } from './left-out';
import { firstByLine, toMatchedRow } from './matched-rows';
import type { ImportPlan, RecordPlan } from './plan-import';
import type { FileContents } from './read-import';
import { questionsOn } from './report-questions';
import type { Doubtful } from './sort-rows';
import { aboutSplittingAgain } from './split-copies';

const SUSPICIOUS_WINS = 5;

/** Platforms round each row and the total separately, so the two may drift by half a cent a row. */
function compareTotals(stated: Money | undefined, { netByCurrency, counts }: FileTotals): ImportReport['ownTotal'] {
  const [net, another] = netByCurrency.values();
  if (stated === undefined || net === undefined || another !== undefined) return null;
  const drift = (CENT / 2n) * BigInt(Math.ceil(2 * Math.sqrt(counts.trades)));
  return { amount: toDecimal(stated), agrees: absolute(stated - net) <= drift };
}

function remarksOn(
  { file, fills, destinations, hasSeconds, fallbackName }: FileContents,
  { counts }: FileTotals,
): string[] {
  const remarks = [...destinations.split].map(
    (name) =>
      `Currencies never mix, so rows for "${name}" go to a strategy for each currency, with its code after the name.`,
  );
  if (!file.reading.hasFees && !file.reading.feeless?.charged && !fills?.pricing.isCharged && !fills?.isNet)
    remarks.push('The file has no fees, so its P&L is before costs and the hit rate may be flattered.');
  const { trades, positions, wins, losses } = counts;
  if (file.reading.layout && !fills && losses === 0 && wins >= SUSPICIOUS_WINS)
    remarks.push('No trade in the file is a loss. Check that its losses have a minus sign.');
  if (!file.reading.layout && !hasSeconds && positions < trades)
    remarks.push(
      'Times have no seconds, so entries in the same minute may count as one position. If a spreadsheet dropped them, import the original file instead.',
    );
  if (fallbackName !== undefined)
    remarks.push(
      `Rows that name no strategy go to "${fallbackName}", after the file. Name a strategy to choose another.`,
    );
  return remarks;
}

function remarksOnPlan(
  { request: { options, usedSavedMapping }, copies }: ImportPlan,
  { newAmounts }: Doubtful,
): string[] {
  const remarks = remarksOnCopies(copies);
  if (usedSavedMapping)
    remarks.push(
      'Your answers about an earlier file with these columns were used again. Check that they fit this one.',
    );
  if (newAmounts.length > 0 && options.newAmounts === 'keep')
    remarks.push(
      `${plural(newAmounts.length, 'trade has', 'trades have')} another amount in this file than on record.`,
    );
  return remarks;
}

function remarksOnFamily(family: string | undefined, { records }: FileContents): string[] {
  if (family === undefined) return [];
  const variants = plural(new Set(records.map(({ strategy }) => strategy.id)).size, 'strategy goes', 'strategies go');
  const caveat = records.some(({ stage }) => stage === 'backtest')
    ? ''
    : ' A family affects only backtests, and no row here is one. Check the stage.';
  return [`${variants} in the family "${family}".${caveat}`];
}

/** What the plan would do. It throws instead if there is a question to answer first, or nothing to import. */
export function reportOn(importPlan: ImportPlan): ImportReport {
  const { request, contents, parts } = importPlan;
  const { options, timezone } = request;
  const { file, fills, destinations } = contents;
  const { layout, outcomes = {} } = file.reading;
  const planOf = new Map(parts.flatMap(({ records }) => records).map((plan) => [plan.record, plan]));
  const plans = contents.records.map((record) => planOf.get(record) as RecordPlan);
  const countOf = (kind: 'added' | 'duplicates' | 'corrected'): number =>
    plans.reduce((sum, plan) => sum + plan[kind], 0);
  const changed = plans.flatMap((plan) => plan.changed);
  const doubtful: Doubtful = {
    lookAlikes: plans.flatMap((plan) => plan.lookAlikes),
    newAmounts: plans.flatMap((plan) => plan.newAmounts),
    regrouped: plans.flatMap((plan) => plan.regrouped),
    keptByHand: plans.flatMap((plan) => plan.keptByHand),
  };
  const lookAlikes = doubtful.lookAlikes.concat(
    doubtful.regrouped.flatMap(({ rows, entries }) => rows.map((row) => ({ row, entry: entries[0] as Entry }))),
  );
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
    corrected: countOf('corrected'),
    lookAlikes: lookAlikes.length,
    newAmounts: doubtful.newAmounts.length,
    skipped: leftOut.total,
    skippedBy: leftOut.byReason,
    badRows: leftOut.badRows,
    changes: firstByLine(changed, MAX_LISTED).map((match) => ({
      ...toMatchedRow(match),
      externalId: match.entry.externalId ?? '',
    })),
    lookAlikeRows: firstByLine(lookAlikes, MAX_LISTED).map(toMatchedRow),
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
    remarks: [
      ...contents.remarks,
      ...(fills ? remarksOnFills(fills, countOf('corrected')) : []),
      ...remarksOn(contents, totals),
      ...remarksOnPlan(importPlan, doubtful),
      ...remarksOnFamily(options.family, contents),
    ],
    timezone: totals.zoneAssumed ? timezone : null,
    currencyAssumed: contents.currencyAssumed ?? null,
    dateOrder: file.styles.dateOrder.chosen ?? null,
    layout: layout ? { columns: layout.columns, mapping: layout.mapping } : null,
    usedSavedMapping: request.usedSavedMapping,
    outcomes,
    ...contents.splitter.report(),
    withoutFees: file.reading.feeless?.roots,
    ...(fills && reportOnFills(fills)),
  };
  if (leftOut.badRows.length > 0 && !options.skipBadRows) throw leftOut.refusal(report.layout ?? undefined);
  const questions = report.split
    ? [...aboutSplittingAgain(importPlan), ...questionsOn(report, { ...importPlan, copies: [] }, doubtful)]
    : questionsOn(report, importPlan, doubtful);
  if (questions.length > 0)
    throw asking(questions, {
      lookAlikes: report.lookAlikes,
      lookAlikeRows: report.lookAlikeRows,
      layout: report.layout ?? undefined,
    });
  if (report.trades + report.skipped === 0 && !fills?.books.length)
    throw unreadable('has no trades under its header. Export it again with a wider date range.');
  return report;
}
