import type { Question } from '../../domain/questions';
import type { Column } from '../header';
import type { MappedTable } from '../mapper/columns-by-role';
import { Sample } from '../mapper/sample';
import type { RowReader } from '../row-reader';
import { fillDoubts } from './fill-questions';

const NIL = /^[^\p{L}1-9]*$/u;

/** The first rows raise no doubt about a column that is empty or zero in them, so its first figure has to. */
export class LateFigures {
  #unseen: Column[];
  #questions: Question[] = [];

  constructor(private readonly table: MappedTable) {
    const { by, sample, spare } = table;
    const columns = sample.isPartial ? [...spare, ...(by.fees ?? [])] : [];
    this.#unseen = columns.filter((column) => sample.values(column).every((value) => NIL.test(value)));
  }

  check(row: RowReader): void {
    const seen = this.#unseen.find((column) => /[1-9]/.test(row.text(column)));
    if (!seen || this.#questions.length > 0) return;
    this.#unseen = this.#unseen.filter((column) => column !== seen);
    const { header, sample } = this.table;
    const late = { line: row.line, cells: header.columns.map((column) => row.text(column)) };
    this.#questions = fillDoubts({ ...this.table, sample: new Sample([...sample.rows, late]) });
  }

  questions(): Question[] {
    return this.#questions;
  }
}
