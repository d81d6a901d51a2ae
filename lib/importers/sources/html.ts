import { MAX_COLUMNS } from '../limits';
import { isBlank, type Row } from '../table';
import type { Attributes, Listener } from './markup';

interface OpenCell {
  text: string;
  columns: number;
  rows: number;
}

function isHidden({ class: classes = '', style = '', hidden }: Attributes): boolean {
  return hidden !== undefined || /(^|\s)hidden(\s|$)/.test(classes) || /display:\s*none/i.test(style);
}

function span(written: string | undefined): number {
  return Math.max(1, Math.min(Number.parseInt(written ?? '') || 1, MAX_COLUMNS));
}

/** A page's title, then the rows of all its tables as a browser lays them out: spans filled, hidden cells gone. */
export function htmlRows(emit: (row: Row) => void): Listener {
  let row: Row = { line: 0, cells: [] };
  let cell: OpenCell | undefined;
  let isCode = false;
  /** For each column, a cell in an earlier row whose `rowspan` covers rows still to come. */
  let reaching: (OpenCell | undefined)[] = [];

  function fillFromAbove(): void {
    for (let above; (above = reaching[row.cells.length]) && above.rows > 1; above.rows--) row.cells.push(above.text);
  }

  function endCell(): void {
    if (!cell) return;
    const text = cell.text.replace(/\s+/g, ' ').trim();
    for (let column = 0; column < cell.columns && row.cells.length < MAX_COLUMNS; column++) {
      const own = column === 0 ? text : '';
      reaching[row.cells.length] = cell.rows > 1 ? { ...cell, text: own } : undefined;
      row.cells.push(own);
    }
    cell = undefined;
  }

  function endRow(): void {
    endCell();
    if (row.cells.length === 0) return;
    fillFromAbove();
    if (!isBlank(row.cells)) emit(row);
    row = { line: row.line + 1, cells: [] };
  }

  return {
    open(name, attributes, line) {
      isCode = name === 'script' || name === 'style';
      if (name === 'tr' || name === 'table') endRow();
      if (name === 'table') reaching = [];
      if (name === 'br' && cell) cell.text += ' ';
      if (name !== 'td' && name !== 'th' && name !== 'title') return;
      endCell();
      // Where several rows are on one line of HTML, each takes the next number, so that no two share one.
      if (row.cells.length === 0) row.line = Math.max(row.line, line);
      if (row.cells.length === 0 && attributes.title) row.tooltip = attributes.title;
      fillFromAbove();
      if (!isHidden(attributes)) cell = { text: '', columns: span(attributes.colspan), rows: span(attributes.rowspan) };
    },
    text(text) {
      if (cell && !isCode) cell.text += text;
    },
    close(name) {
      isCode = false;
      if (name === 'td' || name === 'th') endCell();
      if (name === 'tr' || name === 'table' || name === 'title') endRow();
    },
  };
}
