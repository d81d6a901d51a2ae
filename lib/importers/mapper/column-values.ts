import { splitAmount } from '../../domain/money/written-amount';
import type { Column } from '../header';
import { textOf, type Row } from '../table';

const TIME_OF_DAY = /^(1899-12-3[01]T)?\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m)?$/i;

export function valuesOf(column: Column, rows: readonly Row[]): string[] {
  return rows.map(({ cells }) => textOf(cells[column.index])).filter(Boolean);
}

export function mostly(values: readonly string[], test: (value: string) => unknown): boolean {
  return values.filter(test).length > values.length / 2;
}

export function areClocks(values: readonly string[]): boolean {
  return mostly(values, (value) => TIME_OF_DAY.test(value));
}

export function isNegative(value: string): boolean {
  return splitAmount(value)?.negative ?? false;
}
