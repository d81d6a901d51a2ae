import type { ColumnRole, OutcomeWords, SkipReason } from '../../domain/import';
import type { Money } from '../../domain/money';
import { fromSpreadsheetText } from '../../domain/spreadsheet-text';
import type { FileTrade, Reading } from '../format';
import type { Column, Header } from '../header';
import type { RowReader } from '../row-reader';
import { textOf } from '../table';
import { outcomeOfWord, sideOfWord, stageOfWord, statusOfWord } from '../values/words';
import type { ColumnsByRole } from './mapping';
import { OutcomeColumn } from './outcome-column';
import { splitUnit } from './synonyms';

const TOTALS_LABEL = /^((grand|sub|net) ?)?(totals?|sum|summe|gesamt|totaux)\b/i;

interface Mapped {
  header: Header;
  by: ColumnsByRole;
  /** How many cells a row may have. */
  width: number;
  outcomes: OutcomeWords;
  /** False where the user has named one strategy for the whole file. */
  namesStrategies: boolean;
}

export function mappedReading({ header, by, width, outcomes, namesStrategies }: Mapped): Reading {
  const at: Partial<Record<ColumnRole, Column>> = Object.fromEntries(
    Object.entries(by).map(([role, [column]]) => [role, column]),
  );
  const { fees: feeColumns = [], signed_fees: signedColumns = [] } = by;
  const allFees = [...feeColumns, ...signedColumns];
  const amountColumn = at.pnl ?? at.gross_pnl;
  const unit = amountColumn && splitUnit(amountColumn.name).unit;
  const outcomeColumn = at.outcome && new OutcomeColumn(at.outcome, outcomes);
  const label = (row: RowReader, column: Column | undefined): string => fromSpreadsheetText(row.text(column));
  let sum = 0n;
  let ownTotal: Money | undefined;

  function skipUndated(row: RowReader): SkipReason | undefined {
    const texts = row.cells.map(textOf).filter(Boolean);
    const isLabelled = texts.some((text) => TOTALS_LABEL.test(text));
    if (!isLabelled && !texts.some((text) => /\d/.test(text) || outcomeOfWord(text))) return 'text';
    if (!isLabelled && row.text(at.closed_at) !== '') return undefined;
    if (!isLabelled && row.text(at.opened_at) !== '') return 'open';
    const amount = row.amount(amountColumn);
    if (isLabelled || (amount === sum && row.text(at.strategy) === '' && sum !== 0n)) {
      if (at.pnl && !texts.some((text) => /^sub/i.test(text))) ownTotal = amount;
      return 'totals';
    }
    return amount === undefined && row.text(at.outcome) === '' ? (row.text(at.symbol) ? 'open' : 'text') : undefined;
  }

  function resultIn(row: RowReader): Pick<FileTrade, 'pnl' | 'outcome' | 'fees'> {
    const fees = allFees.some((column) => row.text(column) !== '')
      ? row.sum(feeColumns) - row.sum(signedColumns)
      : undefined;
    const net = row.amount(at.pnl);
    const written = net ?? row.amount(at.gross_pnl);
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
    if (!/\d/.test(row.text(at.closed_at))) {
      if (header.isRepeatedBy(row)) return undefined;
      const skipped = skipUndated(row);
      if (skipped) return skipped;
    }
    if (row.cells.length > width) {
      row.refuse(
        undefined,
        `has ${row.cells.length} cells under ${width} headings. Put quotes around values that hold the separator`,
      );
    }
    const status =
      statusOfWord(row.text(at.status)) ?? statusOfWord(row.text(at.side)) ?? statusOfWord(row.text(at.outcome));
    if (status) return status;

    const closedAt = row.requiredTime(at.closed_at, at.close_clock);
    const openedAt = at.opened_at ? row.time(at.opened_at, at.open_clock) : undefined;
    const { pnl, outcome, fees } = resultIn(row);
    const trade = {
      closedAt,
      openedAt,
      pnl,
      outcome,
      fees,
      currency: row.text(at.currency) || row.unit || unit,
      strategy:
        namesStrategies && at.strategy
          ? label(row, at.strategy) ||
            row.refuse(at.strategy, 'is empty. Fill it in, or name one strategy for the whole file')
          : undefined,
      stage: row.word(at.stage, stageOfWord, 'live, paper or backtest'),
      symbol: label(row, at.symbol),
      side: row.word(at.side, sideOfWord, 'long or short'),
      positionId: label(row, at.position_id),
      externalId: label(row, at.external_id),
      note: label(row, at.note),
    };
    const running = row.amount(at.running_total);
    sum += pnl ?? 0n;
    // Whichever end of the file the running total finishes at.
    if (running !== undefined && (ownTotal === undefined || running === sum)) ownTotal = running;
    return trade;
  }

  return {
    read,
    hasFees: allFees.length > 0 || at.pnl !== undefined || !amountColumn,
    ownTotal: () => ownTotal,
    finish: () => {
      outcomeColumn?.finish();
      return at.pnl && allFees.length === 0
        ? [`The file has no fees column, so "${at.pnl.name}" is taken as net of fees.`]
        : [];
    },
  };
}
