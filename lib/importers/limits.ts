import { DeskError } from '../domain/errors';
import { MAX_FILE_MEGABYTES } from '../domain/import';

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MB;
export const MAX_ROWS = 2_000_000;
export const MAX_ROW_CHARACTERS = 1_000_000;
export const MAX_COLUMNS = 1000;
/** How deeply elements may nest in HTML and XML, and lists and objects in JSON. */
export const MAX_NESTING = 200;

/** The total size of the parts of an XLSX or other zip, once unpacked. */
export const MAX_UNPACKED_BYTES = 500 * MB;
export const MAX_ZIP_PARTS = 2000;
export const MAX_SHEETS = 100;
/** A workbook's shared text and a JSON file are held in memory; everything else is streamed. */
export const MAX_HELD_BYTES = 100 * MB;
export const MAX_JSON_OBJECTS = 2_000_000;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}

export function tooLarge(problem: string): DeskError {
  return new DeskError('too_large', `file: ${problem}. Split it into smaller files.`, { field: 'file' });
}
