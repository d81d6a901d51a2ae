import type { ImportReport } from '@/lib/contracts/imports';
import { problemOf, type DeskError } from '@/lib/domain/errors';
import { plural } from '@/lib/domain/wording/format';

/** A problem with the whole file is written to follow its name, unless it names a line. */
export function describeRefusal(error: DeskError): string {
  const problem = problemOf(error);
  return `This file cannot be imported: ${problem.startsWith('line ') ? '' : 'it '}${problem}`;
}

/** What pressing Import would store. Undefined if nothing. */
export function describeToStore({ added, corrected, newFills }: ImportReport): string | undefined {
  if (added + corrected > 0) return plural(added + corrected, 'trade');
  return newFills ? plural(newFills, 'fill') : undefined;
}

/** What the import would do or, once `stored`, did. */
export function describeImport(
  { trades, added, corrected, changed, skippedBy, strategies, fills, newFills = 0 }: ImportReport,
  stored: boolean,
): string {
  if (added + corrected === 0 && newFills > 0)
    return `This import ${stored ? 'kept' : 'will keep'} ${plural(newFills, 'new fill')}. No new round trip is complete.`;
  if (trades === 0 && !fills)
    return `There is nothing to import: ${skippedBy.bad ? 'every trade is left out' : 'the file has no closed trades'}.`;
  if (added + corrected === 0)
    return changed > 0
      ? `There are no new trades, but ${plural(changed, 'known trade has', 'known trades have')} other values in this file.`
      : `There is nothing new: every ${fills ? 'fill' : 'trade'} in this file is already on record.`;
  const [first, ...others] = new Set(strategies.filter((row) => row.added > 0).map(({ name }) => name));
  const where = others.length > 0 ? plural(others.length + 1, 'strategy', 'strategies') : `“${first}”`;
  const deeds = [
    added > 0 && `${stored ? 'added' : 'add'} ${plural(added, fills ? 'round trip' : 'trade')} to ${where}`,
    corrected > 0 && `${stored ? 'corrected' : 'correct'} ${plural(corrected, 'trade')}`,
  ];
  return `This import ${stored ? '' : 'will '}${deeds.filter(Boolean).join(' and ')}.`;
}
