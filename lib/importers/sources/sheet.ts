import { DAY_MS } from '../../domain/time/calendar';
import { MAX_COLUMNS } from '../limits';
import { isBlank, type Cell, type Row } from '../table';
import type { Attributes, Listener } from './markup';
import { texts, type Workbook } from './workbook';

const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAYS_TO_1904 = 1462;
const LAST_DAY = 2_958_465;
/** A spreadsheet keeps 15 digits. Any beyond them are floating-point noise, as in 0.1 + 0.2. */
const SIGNIFICANT_DIGITS = 15;

/** `C7` is column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (const letter of reference.replace(/\d+$/, '')) column = column * 26 + parseInt(letter, 36) - 9;
  return column - 1;
}

function toDate(days: number, { startsIn1904 }: Workbook): Date {
  // Less than a day is a time of day, whichever year the workbook counts from.
  const sinceZero = startsIn1904 && days >= 1 ? days + DAYS_TO_1904 : days;
  const millis = Math.round(sinceZero * DAY_MS);
  // A day count saved with few decimals can fall just short of the second that it means, so 50 ms are added.
  return new Date(DAY_ZERO + Math.floor((millis + 50) / 1000) * 1000);
}

function toCell(text: string, { t: type = 'n', s: style = '0' }: Attributes, workbook: Workbook): Cell {
  if (text === '') return '';
  if (type === 's') return workbook.strings[Number(text)] ?? '#REF!';
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return text.replace(/Z$/, '');
  const value = Number(text);
  if (type !== 'n' || !Number.isFinite(value)) return text;
  const format = workbook.formats[Number(style)];
  if (format?.kind === 'date' && value >= 0 && value <= LAST_DAY) return toDate(value, workbook);
  // Kept as text, so that a return is never taken for money.
  if (format?.kind === 'measure') return `${value} ${format.unit}`;
  if (format?.kind === 'percent') return `${Number((value * 100).toPrecision(SIGNIFICANT_DIGITS))}%`;
  return Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** A worksheet's rows. A formula gives the result that was saved with it. */
export function sheetRows(workbook: Workbook, emit: (row: Row) => void): Listener {
  let row: Row = { line: 0, cells: [] };
  let attributes: Attributes = {};
  let column = -1;
  let isFormula = false;

  const cellText = texts('c', (text) => {
    // A formula that was never calculated must not read as an empty cell, which a fees column takes for zero.
    const isUncalculated = isFormula && text === '' && attributes.t !== 'str';
    const cell = isUncalculated ? '#UNCALCULATED' : toCell(text, attributes, workbook);
    if (cell === '' || !(column >= 0 && column < MAX_COLUMNS)) return;
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = cell;
    const unit = typeof cell === 'number' && workbook.formats[Number(attributes.s ?? 0)]?.unit;
    if (unit) (row.shownUnits ??= [])[column] = unit;
  });

  return {
    open(name, given, line) {
      if (name === 'row') [row, column] = [{ line: Number(given.r) || row.line + 1, cells: [] }, -1];
      if (name === 'c') [attributes, column, isFormula] = [given, given.r ? columnOf(given.r) : column + 1, false];
      isFormula ||= name === 'f';
      cellText.open(name, given, line);
    },
    text: cellText.text,
    close(name) {
      cellText.close(name);
      if (name === 'row' && !isBlank(row.cells)) emit(row);
    },
  };
}
