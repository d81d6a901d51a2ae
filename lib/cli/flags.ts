import type { ImportRefusal } from '../contracts/imports';
import { invalid, isDeskError, problemOf } from '../domain/errors';
import { describeBadRows } from '../domain/import';

const FLAGS: Record<string, string | undefined> = {
  dateOrder: '--date-order',
  decimalMark: '--decimal-mark',
  mapping: '--map COLUMN=ROLE',
  outcomes: '--outcome WORD=win|loss|scratch',
  lookAlikes: '--look-alikes',
  timezone: '--timezone',
  stage: '--stage',
};

/** Reads a file, and rewords a refusal to name it and the options as they are written on the command line. */
export async function inCommandWords<T>(fileName: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!isDeskError(error)) throw error;
    const flag = FLAGS[error.field ?? ''];
    if (!flag && error.field !== 'file') throw error;
    const { badRows, badRowCount = 0 } = (error.details ?? {}) as ImportRefusal;
    const problem = badRows ? describeBadRows(badRowCount, badRows, 'use --skip-bad-rows') : problemOf(error);
    throw invalid(flag ? `${fileName}, ${flag}` : fileName, problem);
  }
}
