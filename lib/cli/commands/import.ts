import { basename } from 'node:path';
import { validate } from '../../contracts/error';
import {
  importOptionsSchema,
  type ImportOptions,
  type ImportProgress,
  type ImportReport,
} from '../../contracts/imports';
import { invalid } from '../../domain/errors';
import { formatCount, formatPnl, formatProbability, plural } from '../../domain/wording/format';
import { describeBadRow, describeSkipped } from '../../domain/import';
import { MACHINE_OWNER } from '../../domain/permissions';
import { importFile } from '../../services/import/import-file';
import { inCommandWords } from '../flags';
import { print, printJson, printTable } from '../output';
import { withDesk } from '../with-desk';

interface ImportFlags {
  json?: boolean;
  map?: string[];
  outcome?: string[];
  rows?: string[];
  redirect?: string[];
}

function pairsOf(field: string, given: string[] | undefined): Record<string, string> | undefined {
  const pairs = given?.map((pair) => {
    const at = pair.lastIndexOf('=');
    if (at < 1) throw invalid(field, `"${pair}" has no "="`);
    return [pair.slice(0, at), pair.slice(at + 1)];
  });
  return pairs && Object.fromEntries(pairs);
}

/** Either name may itself have "=", so a pair is split at each. Only a name that the file has is ever looked up. */
function redirectsIn(given: string[] | undefined): Record<string, string> | undefined {
  const splits = given?.flatMap((pair) => {
    const places = [...pair.matchAll(/(?<=.)=(?=.)/g)].map(({ index }) => index);
    if (places.length === 0) throw invalid('redirect', `"${pair}" is not OLD=NEW`);
    return places.map((at) => [pair.slice(0, at), pair.slice(at + 1)]);
  });
  return splits && Object.fromEntries(splits);
}

function showProgress({ done, trades }: ImportProgress): void {
  if (process.stderr.isTTY)
    process.stderr.write(done < 1 ? `${Math.floor(100 * done)}%, ${plural(trades, 'trade')}\r` : '\x1b[K');
}

function printReport(report: ImportReport, { dryRun, applyChanges }: ImportOptions): void {
  const { format, trades, wins, losses, scratches, positions, ownTotal, added, duplicates, changed } = report;
  const net = Object.entries(report.netPnl).map(([currency, amount]) => `${formatPnl(amount)} ${currency}`);
  print(
    `${format}: ${plural(trades, 'trade')} (W-L-S ${wins}-${losses}-${scratches}) in ${plural(positions, 'position')}, net ${net.join(', ') || 'nothing'}.`,
  );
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
  const rows = report.strategies.map(({ name, created, stage, added, before, after }) => [
    created ? `${name} (new)` : name,
    stage,
    formatCount(added),
    formatProbability(before.sceptical.pEdge),
    formatProbability(after.sceptical.pEdge),
  ]);
  if (rows.length > 0) printTable([['Strategy', 'Stage', 'Added', 'P(edge) before', 'after'], ...rows], [0, 1]);
}

export async function importCommand(
  path: string,
  { json, map, outcome, rows, redirect, ...flags }: ImportFlags,
): Promise<void> {
  await inCommandWords(basename(path), async () => {
    const answers = {
      mapping: pairsOf('mapping', map),
      outcomes: pairsOf('outcomes', outcome),
      rows: pairsOf('rows', rows),
      redirect: redirectsIn(redirect),
    };
    const options = validate(importOptionsSchema, { ...flags, ...answers, fileName: basename(path) });
    const report = await withDesk(() => importFile(MACHINE_OWNER, path, options, { onProgress: showProgress }));
    if (json) printJson(report);
    else printReport(report, options);
  });
}
