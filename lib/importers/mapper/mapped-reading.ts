import type { OutcomeWords, SkipReason } from '../../domain/import';
import { fromSpreadsheetText } from '../../domain/spreadsheet-text';
import type { FileTrade, Reading } from '../format';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import type { Row } from '../table';
import { idIn, isId, ticketId } from '../values/ids';
import { unitsAgree } from '../values/units';
import { isMissing, sideOfWord, stageOfWord } from '../values/words';
import { Headings } from './headings';
import { MappedTimes } from './mapped-times';
import type { ColumnByRole, ColumnsByRole } from './columns-by-role';
import { isUndated, NonTrades } from './non-trades';
import { OutcomeColumn } from './outcome-column';
import { splitUnit } from './synonyms';

interface Mapped {
  header: Header;
  by: ColumnsByRole;
  isOwn: boolean;
  /** The first rows under the header. */
  rows: readonly Row[];
  outcomes: OutcomeWords;
  /** False where the user has named one strategy for the whole file. */
  namesStrategies: boolean;
}

function label(row: RowReader, column: Column | undefined): string {
  return fromSpreadsheetText(row.text(column));
}

export function mappedReading(
  { header, by, isOwn, rows, outcomes, namesStrategies }: Mapped,
  remarks: string[],
): Reading {
  const at: ColumnByRole = Object.fromEntries(Object.entries(by).map(([role, [column]]) => [role, column]));
  const { fees: feeColumns = [], signed_fees: signedColumns = [] } = by;
  const allFees = [...feeColumns, ...signedColumns];
  const amountColumn = at.pnl ?? at.gross_pnl;
  const unit = amountColumn && splitUnit(amountColumn.name).unit;
  const outcomeColumn = at.outcome && new OutcomeColumn(at.outcome, outcomes);
  const account = header.find('Account', 'Account number', 'Account ID', 'Account name', 'Login');
  const [times, nonTrades] = [new MappedTimes(at), new NonTrades(header, at, isOwn)];
  const headings = new Headings(header, Object.values({ ...by, ignore: [] }).flat(), rows);

  function id(row: RowReader, column: Column | undefined): string | undefined {
    const hasId = column && (isOwn ? isId(row.text(column)) : idIn(row, column));
    return hasId ? label(row, column) : undefined;
  }

  function currencyIn(row: RowReader): string | undefined {
    const [named, beside] = [row.text(at.currency), row.unit ?? unit];
    if (!named || isMissing(named)) return beside;
    if (beside && !unitsAgree(named, beside))
      row.refuse(at.currency, `contradicts a P&L in ${beside}. Correct one of them, or ignore the column`);
    return named;
  }

  function resultIn(row: RowReader): Pick<FileTrade, 'pnl' | 'outcome' | 'fees'> {
    // Read before the fees, since a row takes its currency from the first amount that shows one.
    const net = row.amount(at.pnl);
    const written = net ?? row.amount(at.gross_pnl);
    const fees = allFees.some((column) => row.text(column) !== '')
      ? row.sum(feeColumns) - row.sum(signedColumns)
      : undefined;
    const { amount, outcome } = outcomeColumn?.read(row, written) ?? { amount: written, outcome: undefined };
    if (amount === undefined)
      return {
        fees,
        outcome: outcome ?? row.refuse(amountColumn ?? at.outcome, 'is empty. Fill in the P&L or the outcome'),
      };
    const pnl = net === undefined ? amount - (fees ?? 0n) : amount;
    outcomeColumn?.checkAgrees(row, outcome, pnl, amount);
    return { pnl, fees };
  }

  function read(row: RowReader): FileTrade | SkipReason | undefined {
    if (row.line <= header.row.line) return undefined;
    if (isUndated(row.text(times.closeDate))) {
      if (headings.noteIfHeadings(row)) return undefined;
      const skipped = nonTrades.undated(row);
      if (skipped) return skipped;
    }
    headings.requireFits(row);
    const skipped = nonTrades.dated(row);
    if (skipped) return skipped;

    const { closedAt, openedAt } = times.read(row);
    const { pnl, outcome, fees } = resultIn(row);
    const trade = {
      closedAt,
      openedAt,
      pnl,
      outcome,
      fees,
      currency: currencyIn(row),
      strategy:
        namesStrategies && at.strategy
          ? label(row, at.strategy) ||
            row.refuse(at.strategy, 'is empty. Fill it in, or name one strategy for the whole file')
          : undefined,
      stage: row.word(at.stage, stageOfWord, 'live, paper or backtest'),
      symbol: label(row, at.symbol),
      side: row.word(at.side, sideOfWord, 'long or short'),
      positionId: id(row, at.position_id),
      account: row.text(account),
      externalId: ticketId(row.text(account), id(row, at.external_id)),
      note: label(row, at.note),
    };
    nonTrades.count(row, pnl);
    return trade;
  }

  function feeRemarks(): string[] {
    if (!at.pnl) return [];
    if (!allFees[0]) return [`The file has no fees column, so "${at.pnl.name}" is taken as net of fees.`];
    const isClear = isOwn || at.gross_pnl || /net/i.test(at.pnl.name);
    return isClear ? [] : [`"${at.pnl.name}" is taken as already net of "${allFees[0].name}".`];
  }

  return {
    read,
    hasFees: allFees.length > 0 || at.pnl !== undefined || !amountColumn,
    ownTotal: () => nonTrades.ownTotal,
    finish: () => [...remarks, ...(outcomeColumn?.finish() ?? []), ...feeRemarks(), ...times.remarks()],
  };
}
