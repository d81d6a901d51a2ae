import type { ImportRefusal } from '../../contracts/imports';
import { invalid, type DeskError } from '../../domain/errors';
import { describeBadRows, type BadRow, type SkipReason } from '../../domain/import';

export const MAX_LISTED = 100;

/** The rows of a file that are not imported, and why. */
export class LeftOut {
  readonly byReason: Partial<Record<SkipReason, number>> = {};
  readonly badRows: BadRow[] = [];

  skip(reason: SkipReason): void {
    this.byReason[reason] = (this.byReason[reason] ?? 0) + 1;
  }

  refuse(bad: BadRow): void {
    this.skip('bad');
    if (this.badRows.length < MAX_LISTED) this.badRows.push(bad);
  }

  /** These and some more bad rows. */
  with(badRows: readonly BadRow[]): LeftOut {
    const all = new LeftOut();
    Object.assign(all.byReason, this.byReason);
    all.badRows.push(...this.badRows);
    for (const bad of badRows) all.refuse(bad);
    return all;
  }

  get total(): number {
    return Object.values(this.byReason).reduce((sum, count) => sum + count, 0);
  }

  refusal(layout: ImportRefusal['layout']): DeskError {
    const badRowCount = this.byReason.bad ?? 0;
    const badRows = this.badRows.toSorted((x, y) => x.line - y.line);
    const problem = describeBadRows(badRowCount, badRows, 'choose to skip bad rows');
    return invalid('file', problem, { badRows, badRowCount, layout } satisfies ImportRefusal);
  }
}
