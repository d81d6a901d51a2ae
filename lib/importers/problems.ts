import { invalid, type DeskError } from '../domain/errors';

/** A fault in one row, which the user may choose to leave out. `problem` says what to do about it. */
export class RowProblem extends Error {
  constructor(
    readonly column: string | null,
    readonly problem: string,
  ) {
    super(problem);
  }
}

/** A fault in the file as a whole. `problem` follows the file's name ("is empty"), or starts with "line N". */
export function unreadable(problem: string): DeskError {
  return invalid('file', problem);
}

/** Undefined unless the text has letters that were not UTF-8, as a spreadsheet's plain "CSV" writes £, € and é. */
export function encodingProblemIn(text: string): string | undefined {
  return text.includes('\uFFFD')
    ? 'has letters in another encoding. Name it, or save the file as "CSV UTF-8"'
    : undefined;
}

/** A value as a message shows it: short, and with nothing that a terminal would act on. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text).replace(/\p{Cc}/gu, '?');
}
