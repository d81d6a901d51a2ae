import type { ImportOptions, ImportReport } from '../contracts/imports';
import { describeBadRow, describeSkipped } from '../domain/import';
import { describeMixture, SPLIT_WORDS, suggestsSplit } from '../domain/split';
import { capitalised, formatCount, formatPnl, formatProbability, plural } from '../domain/wording/format';
import type { SplitValue } from '../contracts/splits';
import { describeAge, describeFills, formatSize } from '../domain/wording/open-positions';
import { print, printTable } from './output';

const MOST_OFFERED = 12;

function describeNet(netPnl: ImportReport['netPnl']): string {
  return Object.entries(netPnl)
    .map(([currency, amount]) => `${formatPnl(amount)} ${currency}`)
    .join(', ');
}

function cellsOf({ value, trades, netPnl }: SplitValue): string[] {
  return [value, formatCount(trades), describeNet(netPnl)];
}

function printSplit({ split, splits }: ImportReport, { splitBy }: ImportOptions): void {
  if (split) {
    const rows = split.values.map((each) => [...cellsOf(each), each.strategies.join(', ')]);
    printTable([[capitalised(SPLIT_WORDS[split.by][0]), 'Trades', 'Net P&L', 'Strategy'], ...rows], [0, 3]);
  }
  if (split ?? splitBy) return;
  for (const { by, values } of splits.filter((offer) => suggestsSplit(offer.by))) {
    print(`${describeMixture(by, values)} --split-by ${by} gives each a strategy of its own.`);
    const rows = values.slice(0, MOST_OFFERED).map(cellsOf);
    printTable([[capitalised(SPLIT_WORDS[by][0]), 'Trades', 'Net P&L'], ...rows], [0]);
    if (values.length > rows.length) print(`And ${formatCount(values.length - rows.length)} more.`);
  }
}

function printOpen({ open = [] }: ImportReport): void {
  if (open.length === 0) return;
  print(
    `${plural(open.length, 'position is', 'positions are')} left open, and in no figure until a later file closes ${open.length > 1 ? 'them' : 'it'}.`,
  );
  const rows = open.map((each) => [
    each.strategy,
    each.symbol,
    `${each.side} ${formatSize(each.quantity)}`,
    describeAge(each, Date.now()),
  ]);
  printTable([['Strategy', 'Contract', 'Position', 'Open for'], ...rows], [0, 1]);
}

export function printReport(report: ImportReport, options: ImportOptions): void {
  const { dryRun, applyChanges } = options;
  const { format, trades, wins, losses, scratches, positions, ownTotal, added, duplicates, changed } = report;
  const record = `(W-L-S ${wins}-${losses}-${scratches})`;
  const held =
    report.fills === undefined
      ? `${plural(trades, 'trade')} ${record} in ${plural(positions, 'position')}`
      : `${describeFills(report)}; ${plural(trades, 'round trip')} ${record}`;
  print(`${format}: ${held}, net ${describeNet(report.netPnl) || 'nothing'}.`);
  if (ownTotal)
    print(
      `The file's own total is ${formatPnl(ownTotal.amount)}, which ${ownTotal.agrees ? 'agrees' : 'DOES NOT agree'}.`,
    );
  print(`${dryRun ? 'Dry run: would add' : 'Added'} ${formatCount(added)}; ${formatCount(duplicates)} already stored.`);
  if (changed > 0)
    print(
      `${plural(changed, 'known id has', 'known ids have')} new values: ${applyChanges ? 'corrected' : 'left as stored. --apply-changes corrects them'}.`,
    );
  const repriced = report.corrected - (applyChanges ? changed : 0);
  if (repriced > 0) print(`${dryRun ? 'Would correct' : 'Corrected'} ${plural(repriced, 'stored amount')}.`);
  if (report.skipped > 0) print(`Skipped ${describeSkipped(report.skippedBy)}.`);
  if (report.timezone) print(`Times were read in ${report.timezone}.`);
  if (report.currencyAssumed)
    print(`Amounts that name no currency were taken as ${report.currencyAssumed}. --currency names another.`);
  for (const row of report.badRows) print(describeBadRow(row));
  const unlisted = (report.skippedBy.bad ?? 0) - report.badRows.length;
  if (unlisted > 0) print(`And ${plural(unlisted, 'more bad row')}.`);
  for (const remark of report.remarks) print(remark);
  if (report.withoutFees?.length && !options.feeRate)
    print('--fee-rate takes off a rate for each contract bought or sold.');
  printOpen(report);
  printSplit(report, options);
  const rows = report.strategies.map(({ name, created, stage, added, before, after }) => [
    created ? `${name} (new)` : name,
    stage,
    formatCount(added),
    formatProbability(before.sceptical.pEdge),
    formatProbability(after.sceptical.pEdge),
  ]);
  if (rows.length > 0) printTable([['Strategy', 'Stage', 'Added', 'P(edge) before', 'after'], ...rows], [0, 1]);
}
