import { addUnder } from '../../domain/groups';
import { nameKey } from '../../domain/ledger/strategy';
import { sharedNameOf } from '../../domain/ledger/namesakes';
import { can, type Actor } from '../../domain/permissions';
import type { Answer, Choice, Question } from '../../domain/questions';
import { formatCount, plural } from '../../domain/wording/format';
import { quote } from '../../importers/problems';
import type { Copy } from './copy-search';
import { inCurrency } from './redirect';
import type { FileRecord } from './file-records';
import type { FileContents } from './read-import';

function describe({ record, holder, stage, shared, adding, isPartial }: Copy): string {
  const [held, added] = stage === record.stage ? ['', ''] : [` (${stage})`, ` (${record.stage})`];
  const count = `${isPartial ? 'at least ' : ''}${formatCount(shared)} of the ${plural(adding, 'trade')}`;
  return `${quote(holder.name)}${held} already holds ${count} that the file has for ${quote(record.strategy.name)}${added}.`;
}

/** Why the rows cannot be sent to the holder, if they cannot. */
function obstacleTo({ record, holder, stage }: Copy, actor: Actor, contents: FileContents): string | undefined {
  if (!can(actor, 'writeTrades', holder))
    return `It is not yours to write to, so ask ${holder.owner ?? 'a desk head'} to import the file there.`;
  if (holder.currency !== record.strategy.currency && contents.currencyAssumed === undefined)
    return `It is in ${holder.currency}, and these are in ${record.strategy.currency}.`;
  if (stage !== record.stage && contents.records.some((other) => other.stage !== record.stage))
    return 'The file has trades of several stages, so only a file of these alone can go there.';
  return undefined;
}

/** Sends one of the file's names to its holders: one holder, or one for each of the name's currencies. */
function choiceOf(copies: readonly Copy[], { records }: FileContents): Choice {
  const { record, holder, stage } = copies[0] as Copy;
  const namesakes = records.filter(({ name }) => nameKey(name) === nameKey(record.name));
  const isOneCurrency = namesakes.every(({ strategy }) => strategy === record.strategy);
  const names = new Set(copies.map(({ holder }) => sharedNameOf(holder.name, holder.currency)));
  const [name = holder.name] = isOneCurrency ? [] : names;
  const answer: Answer = stage === record.stage ? {} : { stage };
  if (names.size > 1) {
    const pairs = copies.map((copy) => [inCurrency(record.name, copy.record.strategy.currency), copy.holder.name]);
    answer.redirect = Object.fromEntries(pairs) as Answer['redirect'];
  } else if (namesakes.length < records.length) answer.redirect = { [record.name]: name };
  else answer.strategy = name;
  const where = names.size > 1 ? 'the strategies that hold them' : quote(name);
  return { label: `Import into ${where}${answer.stage ? ` (${stage})` : ''}, adding only what is new`, answer };
}

function questionOn(copies: readonly Copy[], actor: Actor, contents: FileContents): Question {
  const open = copies.filter((copy) => !obstacleTo(copy, actor, contents));
  // The best holder of each record goes into the first choice. With one record, each other holder is a choice too.
  const best = new Map<FileRecord, Copy>();
  for (const copy of open) if (!best.has(copy.record)) best.set(copy.record, copy);
  const offers = best.size > 1 ? [[...best.values()]] : open.map((copy) => [copy]);
  const choices = offers.map((offer, at) => ({ ...choiceOf(offer, contents), ...(at === 0 && { likely: true }) }));
  const lines = copies.map((copy) => [describe(copy), obstacleTo(copy, actor, contents) ?? []].flat().join(' '));
  const [first] = choices;
  return {
    option: first ? (first.answer.redirect ? 'redirect' : 'strategy') : 'allowCopies',
    text: [...lines, 'In two places, they would count twice on the desk.'].join('\n'),
    choices: [...choices, { label: 'Keep them in both', answer: { allowCopies: true } }],
  };
}

/** One question for each of the file's names whose trades another record holds. */
export function aboutCopies(copies: readonly Copy[], actor: Actor, contents: FileContents): Question[] {
  const byName = new Map<string, Copy[]>();
  for (const copy of copies.filter(({ calls }) => calls === 'question').sort((x, y) => y.shared - x.shared)) {
    const key = nameKey(copy.record.name);
    addUnder(byName, key, copy);
  }
  return [...byName.values()].map((own) => questionOn(own, actor, contents));
}

export function remarksOnCopies(copies: readonly Copy[]): string[] {
  return copies.map((copy) => `${describe(copy)} They count in both.`);
}
