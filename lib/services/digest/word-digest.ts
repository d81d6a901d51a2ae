import type { Digest } from '../../contracts/digests';
import { formatFigure, oneLine, type Page, type Section } from '../../domain/digest/page';
import { ADVICE_LABELS } from '../../domain/sizing/advice';
import { sizingCaveats, wordHolds, wordTarget } from '../../domain/sizing/size-words';
import { AWAITING_WORDS, explainAwaiting, explainReturn, isForVerdict } from '../../domain/wording/concern-words';
import { SYNTHETIC_NOTICE } from '../../domain/wording/demo-words';
import { FLAG_WORDS } from '../../domain/wording/flag-words';
import { capitalised, formatList, plural } from '../../domain/wording/format';
import { formatTime } from '../../domain/wording/format-time';
import { headlineOf } from '../../domain/wording/money-words';
import { labelOf } from '../../domain/wording/verdict-words';
import { describePeriod, sourceSections, totalSections } from './money-sections';
import { firstRows, strategyRow } from './rows';

function labelsOf(awaiting: Digest['needsDecision'][number]): string {
  const flags = awaiting.flags.map((flag) => FLAG_WORDS[flag].label);
  return (isForVerdict(awaiting) ? [labelOf(awaiting), ...flags] : flags).join('; ');
}

function decisionSection({ needsDecision, desk }: Digest, address: string): Section {
  const rows = needsDecision.map((awaiting) => ({
    ...strategyRow(awaiting.strategy, address),
    lead: labelsOf(awaiting),
    notes: [[explainReturn(awaiting) ?? [], explainAwaiting(awaiting, desk.timeZone)].flat().join(' ')],
  }));
  const { title, order, none } = AWAITING_WORDS;
  const notes = rows.length === 0 ? [none] : rows.length > 1 ? [order] : [];
  return { heading: title, notes, ...firstRows(rows, `${address}/review`) };
}

function sizeSection({ sizing, needsDecision, desk }: Digest, address: string): Section {
  // Sizing does not weigh every warning, so a suggestion to add must not be read without them.
  const warnings = new Map(
    needsDecision.map((each) => [each.strategy.id, `It also needs a decision: ${labelsOf(each)}.`]),
  );
  const rows = sizing.strategies.map((sized) => {
    const verb = ADVICE_LABELS[sized.advice];
    const decided =
      sized.decided &&
      `${sized.decided.author} last decided on its size on ${formatTime(sized.decided.at, desk.timeZone)}.`;
    const why = capitalised(sized.reason.replace(`${verb}: `, ''));
    return {
      ...strategyRow(sized, address),
      lead: `${verb}. Risk ${wordTarget(sized, sizing.currency)}`,
      notes: [
        [why, wordHolds(sized) ?? [], sized.cautions, warnings.get(sized.id) ?? [], decided ?? []].flat().join(' '),
      ],
    };
  });
  const order = rows.length === 0 ? ['None is suggested.'] : rows.length > 1 ? ['The largest first.'] : [];
  const notes = [...order, ...sizingCaveats(sizing)];
  return { heading: 'Suggested changes of size', notes, ...firstRows(rows, `${address}/desk`) };
}

/** With no room for a note, it must itself say when there is no amount, or a currency is left out. */
function moneyInBrief({ traded }: Digest): string {
  if (traded.trades === 0) return 'no live trades';
  if (traded.trades === traded.unpriced) return plural(traded.trades, 'live trade');
  const [figure, { leftOut }] = [headlineOf(traded), traded.converted];
  return formatFigure(figure) + (figure.isIndicative && leftOut.length > 0 ? ` (without ${formatList(leftOut)})` : '');
}

function subjectOf(digest: Digest): string {
  const { desk, needsDecision } = digest;
  const name = desk.synthetic ? `${desk.name} (synthetic)` : desk.name;
  const waiting = needsDecision.length > 0 ? `; ${plural(needsDecision.length, 'needs', 'need')} a decision` : '';
  return oneLine(`${name}: ${moneyInBrief(digest)} ${describePeriod(digest) ?? 'so far'}${waiting}`);
}

/** `address` is where people open the desk. */
export function wordDigest(digest: Digest, address: string): Page {
  const { desk, at } = digest;
  return {
    subject: subjectOf(digest),
    title: `${desk.name}: digest`,
    subtitle: `As of ${formatTime(at, desk.timeZone)} (${desk.timeZone})`,
    banner: desk.synthetic ? SYNTHETIC_NOTICE : null,
    sections: [
      ...totalSections(digest),
      decisionSection(digest, address),
      sizeSection(digest, address),
      ...sourceSections(digest, address),
    ],
    links: [{ text: 'Open the review', url: `${address}/review` }],
  };
}
