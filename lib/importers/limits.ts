import { DeskError } from '../domain/errors';

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 500 * MB;
export const MAX_ROWS = 2_000_000;
export const MAX_ROW_CHARACTERS = 1_000_000;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

export function tooLarge(problem: string): DeskError {
  return new DeskError('too_large', `file: ${problem}. Split it into smaller files.`, { field: 'file' });
}
