import type { ImportOptions } from '../../contracts/imports';
import { MAX_DESCRIBED } from '../../domain/import';
import type { TradeFacts } from '../../domain/ledger/trade';
import { describeLookAlike } from '../../domain/matching/look-alikes';
import { toDecimal } from '../../domain/money/money';
import type { Question } from '../../domain/questions';
import { formatPnl, plural } from '../../domain/wording/format';
import { firstByLine, toMatchedRow, type Match } from './matched-rows';
import { agrees, sumOf, type Regrouped } from './other-report';
import type { Doubtful } from './sort-rows';

function listed(matches: readonly Match[], timeZone: string): string[] {
  return firstByLine(matches, MAX_DESCRIBED).map((match) => describeLookAlike(toMatchedRow(match), timeZone));
}

function describeRegrouped(regrouped: readonly Regrouped[], reportName: string | undefined): string[] {
  const rows = regrouped.flatMap((order) => order.rows);
  const lead = `${plural(rows.length, 'row')} may be on record already from an earlier import (${reportName}), which groups fills in another way.`;
  const differing = regrouped.filter((order) => !agrees(order)).slice(0, MAX_DESCRIBED);
  const worth = (trades: TradeFacts[]): string => formatPnl(toDecimal(sumOf(trades)));
  const lines = differing.map(
    ({ rows, entries }) =>
      `The order on line ${rows[0]?.line} comes to ${worth(rows.map(({ facts }) => facts))}; on record, ${worth(entries)}.`,
  );
  return [lead, ...(lines.length > 0 ? lines : ['Each order comes to the same in both.'])];
}

interface Asking {
  options: ImportOptions;
  timezone: string;
  otherReportName: string | undefined;
}

function aboutLookAlikes(
  { lookAlikes, regrouped }: Doubtful,
  { options, timezone, otherReportName }: Asking,
): Question[] {
  if (lookAlikes.length + regrouped.length === 0 || options.lookAlikes) return [];
  const lead = `${plural(lookAlikes.length, 'row')} may be on record already, with the amount rounded or the time left out.`;
  const lines = [
    ...(regrouped.length > 0 ? describeRegrouped(regrouped, otherReportName) : []),
    ...(lookAlikes.length > 0 ? [lead, ...listed(lookAlikes, timezone)] : []),
  ];
  return [
    {
      option: 'lookAlikes',
      text: lines.join('\n'),
      choices: [
        { label: 'The same trades: do not add them', answer: { lookAlikes: 'skip' }, likely: regrouped.every(agrees) },
        { label: 'Other trades: add them', answer: { lookAlikes: 'add' } },
      ],
    },
  ];
}

function aboutNewAmounts({ newAmounts }: Doubtful, { options, timezone }: Asking): Question[] {
  if (newAmounts.length === 0 || options.newAmounts) return [];
  const lead = `${plural(newAmounts.length, 'row')} may be on record already with another amount, as when only one file has fees.`;
  // Whichever has the fees is the likelier to be right.
  const addsFees = newAmounts.every(({ row, entry }) => row.facts.fees && !entry.fees);
  const lacksFees = newAmounts.every(({ row, entry }) => entry.fees && !row.facts.fees);
  return [
    {
      option: 'newAmounts',
      text: [lead, ...listed(newAmounts, timezone)].join('\n'),
      choices: [
        {
          label: "The same trades: correct them to this file's amounts",
          answer: { newAmounts: 'correct' },
          likely: addsFees,
        },
        { label: 'The same trades: keep the amounts on record', answer: { newAmounts: 'keep' }, likely: lacksFees },
        { label: 'Other trades: add them', answer: { newAmounts: 'add' } },
      ],
    },
  ];
}

/** About rows that may be trades which their own record already has. */
export function aboutDoubtfulRows(doubtful: Doubtful, asking: Asking): Question[] {
  return [...aboutLookAlikes(doubtful, asking), ...aboutNewAmounts(doubtful, asking)];
}
