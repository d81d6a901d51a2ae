import { DeskError, invalid } from '../../domain/errors';
import { readAmount } from './typed-amount';

/** A stored amount, ready to edit. `1.234` gains a zero, or it would read as thousands where the decimal mark is a comma. */
export function editableAmount(decimal: string | null): string {
  return decimal?.replace(/\.(\d|\d{3})$/, '$&0') ?? '';
}

export function amountIn(field: string, text: string, currency: string): string {
  const reading = readAmount(text, currency);
  if ('problem' in reading) throw invalid(field, reading.problem);
  return reading.decimal;
}

export function optionalAmountIn(field: string, text: string, currency: string): string | null {
  return text.trim() === '' ? null : amountIn(field, text, currency);
}

/** Only what was edited is sent, so that nothing else is overwritten, or rounded by its trip through the form. */
export function editsTo<T extends object>(before: T, after: T): Partial<T> {
  const edits = Object.entries(after).filter(([field, value]) => value !== before[field as keyof T]);
  if (edits.length === 0) throw new DeskError('invalid', 'Nothing has been changed.');
  return Object.fromEntries(edits) as Partial<T>;
}
