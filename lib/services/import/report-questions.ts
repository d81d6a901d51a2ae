import type { ImportOptions, ImportReport } from '../../contracts/imports';
import type { Question } from '../../domain/questions';
import { formatPnl } from '../../domain/wording/format';
import { aboutCopies } from './copy-questions';
import { aboutDoubtfulRows } from './doubt-questions';
import type { ImportPlan } from './plan-import';
import type { Doubtful } from './sort-rows';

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

/** What has to be asked once the file has been compared with the desk. */
export function questionsOn(report: ImportReport, plan: ImportPlan, doubtful: Doubtful): Question[] {
  const { change, options, timezone, otherReport } = plan.request;
  return [
    ...aboutTotal(report, options),
    ...aboutCopies(plan.copies, change.actor, plan.contents),
    ...aboutDoubtfulRows(doubtful, { options, timezone, otherReportName: otherReport?.name }),
  ];
}
