import type { ImportRefusal } from '../../contracts/imports';
import { problemOf, type DeskError } from '../../domain/errors';
import { capitalised } from '../../domain/wording/format';

export function refusalIn(error: DeskError | undefined): ImportRefusal {
  return (error?.details ?? {}) as ImportRefusal;
}

/** What the server is asking about a file, as a sentence for a screen that shows the options itself. */
export function questionIn(error: DeskError): string {
  return capitalised(refusalIn(error).questions?.[0]?.text ?? problemOf(error));
}
