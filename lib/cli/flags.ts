import { invalid, isDeskError, problemOf } from '../domain/errors';

const FLAGS: Record<string, string | undefined> = {
  dateOrder: '--date-order',
  decimalMark: '--decimal-mark',
  mapping: '--map COLUMN=ROLE',
  outcomes: '--outcome WORD=win|loss|scratch',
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
    throw invalid(
      flag ? `${fileName}, ${flag}` : fileName,
      problemOf(error).replace('choose to skip bad rows', 'use --skip-bad-rows'),
    );
  }
}
