import type { ImportReport } from '../../contracts/imports';
import { absolute, CENT, toDecimal, type Money } from '../../domain/money/money';
import type { TradeFile } from '../../importers/trade-file';
import { snapshotOf } from '../standings/snapshot';
import type { ImportRun } from './import-run';
import { toMatchedRow } from './matched-rows';

const SUSPICIOUS_WINS = 5;

/** Platforms round each row and the total separately, so the two may drift by half a cent a row. */
function compareTotals(stated: Money | undefined, { totals }: ImportRun): ImportReport['ownTotal'] {
  const [net, another] = totals.netByCurrency.values();
  if (stated === undefined || net === undefined || another !== undefined) return null;
  const drift = (CENT / 2n) * BigInt(Math.ceil(2 * Math.sqrt(totals.counts.trades)));
  return { amount: toDecimal(stated), agrees: absolute(stated - net) <= drift };
}

function remarksOn(run: ImportRun, file: TradeFile): string[] {
  const remarks = [...run.destinations.split].map(
    (name) =>
      `Currencies never mix, so rows for "${name}" go to a strategy for each currency, with its code after the name.`,
  );
  if (!file.reading.hasFees)
    remarks.push('The file has no fees, so its P&L is before costs and the hit rate may be flattered.');
  const { trades, positions, wins, losses } = run.totals.counts;
  if (file.reading.layout && losses === 0 && wins >= SUSPICIOUS_WINS)
    remarks.push('No trade in the file is a loss. Check that its losses have a minus sign.');
  if (!file.reading.layout && !run.sawSeconds && positions < trades)
    remarks.push(
      'Times have no seconds, so entries in the same minute may count as one position. If a spreadsheet saved the file, import the original instead.',
    );
  if (run.usedFallbackName)
    remarks.push(
      `Rows that name no strategy go to "${run.fallbackName}", after the file. Name a strategy to choose another.`,
    );
  return remarks;
}

export function reportOn(
  run: ImportRun,
  file: TradeFile,
  timezone: string,
  fileRemarks: readonly string[],
): ImportReport {
  const { totals, leftOut, destinations, ledger, options } = run;
  const { layout, outcomes = {} } = file.reading;
  return {
    id: null,
    format: file.format.name,
    ...totals.counts,
    ownTotal: compareTotals(file.reading.ownTotal?.(), run),
    ...run.counts,
    skipped: leftOut.total,
    skippedBy: leftOut.byReason,
    badRows: leftOut.badRows,
    changes: run.listed.changed.map((match) => ({ ...toMatchedRow(match), externalId: match.entry.externalId ?? '' })),
    lookAlikeRows: run.listed.lookAlikes.map(toMatchedRow),
    strategies: totals.records.map((record) => {
      const { strategy, stage, trades, added, before } = record;
      const created = destinations.created.has(strategy.id);
      const id = created && options.dryRun ? null : strategy.id;
      const figures = {
        before: snapshotOf(before, strategy),
        after: snapshotOf(ledger.tallies.current(record), strategy),
      };
      return { id, name: strategy.name, currency: strategy.currency, stage, created, trades, added, ...figures };
    }),
    remarks: [...fileRemarks, ...remarksOn(run, file)],
    timezone: totals.zoneAssumed ? timezone : null,
    dateOrder: file.styles.dateOrder.chosen ?? null,
    layout: layout ? { columns: layout.columns, mapping: layout.mapping } : null,
    outcomes,
  };
}
