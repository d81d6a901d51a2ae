import type { ImportOptions, ImportReport } from '../../contracts/imports';
import type { Question } from '../../domain/questions';
import { formatPnl } from '../../domain/wording/format';
import { quote } from '../../importers/problems';
import { aboutEditedTrips, aboutFills } from '../fills/fill-questions';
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

/** Some brokers keep a position's ticket for each partial close, which would otherwise be left out as a changed trade. */
function aboutReusedIds({ changes }: ImportReport, { request, contents }: ImportPlan): Question[] {
  const { options } = request;
  const { mapping = {}, signature } = contents.file.reading.layout ?? {};
  const column = Object.keys(mapping).find((name) => mapping[name] === 'external_id');
  const isSettled = options.applyChanges || Object.values(options.mapping ?? {}).includes('external_id');
  const reused = changes.find(({ from, to }) => from.closedAt !== to.closedAt && from.pnl !== to.pnl);
  if (!column || !signature || isSettled || !reused) return [];
  return [
    {
      option: 'mapping',
      text: `Line ${reused.line} has the ${quote(column)} of a stored trade, but another close time and P&L. What are such rows?`,
      choices: [
        { label: 'Later parts of a position: add them', answer: { mapping: { [column]: 'ignore' } }, likely: true },
        { label: 'Corrections: apply them', answer: { applyChanges: true } },
        { label: 'Neither: keep what is on record', answer: { mapping: { [column]: 'external_id' } } },
      ],
    },
  ];
}

/** What has to be asked once the file has been compared with the desk. */
export function questionsOn(report: ImportReport, plan: ImportPlan, doubtful: Doubtful): Question[] {
  const { change, options, timezone, otherReport } = plan.request;
  const { fills } = plan.contents;
  return [
    ...(fills ? aboutFills(fills, options, timezone) : []),
    ...(options.allowCopies ? [] : aboutEditedTrips(doubtful.keptByHand, timezone)),
    ...aboutTotal(report, options),
    ...aboutReusedIds(report, plan),
    ...aboutCopies(plan.copies, change.actor, plan.contents),
    ...aboutDoubtfulRows(doubtful, { options, timezone, otherReportName: otherReport?.name }),
  ];
}
