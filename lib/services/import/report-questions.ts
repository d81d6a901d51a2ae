import type { ImportOptions, ImportReport } from '../../contracts/imports';
import { MAX_DESCRIBED } from '../../domain/import';
import { describeLookAlike } from '../../domain/matching/look-alikes';
import type { Question } from '../../domain/questions';
import { formatPnl, plural } from '../../domain/wording/format';

function aboutTotal({ ownTotal, netPnl, skippedBy }: ImportReport, { acceptTotal }: ImportOptions): Question[] {
  // Bad rows explain a difference, and are asked about themselves.
  if (!ownTotal || ownTotal.agrees || acceptTotal || skippedBy.bad) return [];
  const [net = '0'] = Object.values(netPnl);
  return [
    {
      option: 'acceptTotal',
      text: `The trades add up to ${formatPnl(net)}, but the file's own total is ${formatPnl(ownTotal.amount)}. Rows may be missing, or fees counted another way. Export it again, or go on if you know why.`,
      choices: [{ label: 'Import the trades as they are', answer: { acceptTotal: true } }],
    },
  ];
}

function aboutLookAlikes(report: ImportReport, options: ImportOptions, timeZone: string): Question[] {
  if (report.lookAlikes === 0 || options.lookAlikes) return [];
  const lead = `${plural(report.lookAlikes, 'row')} may be on record already, with the amount rounded or the time left out.`;
  const rows = report.lookAlikeRows.slice(0, MAX_DESCRIBED).map((row) => describeLookAlike(row, timeZone));
  return [
    {
      option: 'lookAlikes',
      text: [lead, ...rows].join('\n'),
      choices: [
        { label: 'The same trades: do not add them', answer: { lookAlikes: 'skip' }, likely: true },
        { label: 'Other trades: add them', answer: { lookAlikes: 'add' } },
      ],
    },
  ];
}

/** What has to be asked once the file has been compared with the desk. */
export function questionsOn(report: ImportReport, options: ImportOptions, timeZone: string): Question[] {
  return [...aboutTotal(report, options), ...aboutLookAlikes(report, options, timeZone)];
}
