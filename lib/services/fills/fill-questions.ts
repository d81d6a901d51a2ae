import type { ImportOptions } from '../../contracts/imports';
import { ANY } from '../../domain/fills/by-name';
import { exactToDecimal, type Contract, type Exact } from '../../domain/fills/fill';
import { grossOf } from '../../domain/fills/matcher';
import { MAX_DESCRIBED } from '../../domain/import';
import type { Entry } from '../../domain/ledger/trade';
import { absolute, toDecimal } from '../../domain/money/money';
import type { Answer, Choice, Question } from '../../domain/questions';
import { dayToIso, timeToIso } from '../../domain/time/calendar';
import { formatPnl, plural } from '../../domain/wording/format';
import { formatDate, formatMoment } from '../../domain/wording/format-time';
import type { BookPlan, FillPlan } from './fill-plan';
import { nameOf } from './plan-book';

/** Of each kind. The rest are asked once these are answered. */
const MOST_ASKED = 50;
/** Every contract starts as the fills on record leave it, or else flat. */
const AS_ON_RECORD: Answer = { heldBefore: { [ANY]: '0' } };

export function describePosition(position: Exact): string {
  if (position === 0n) return 'flat';
  return `${position > 0n ? 'long' : 'short'} ${exactToDecimal(absolute(position))}`;
}

function aboutPointValue({ root, symbol }: Contract): Question {
  return {
    option: 'pointValue',
    text: `What is one ${symbol} worth when its price moves by 1? The file does not say. A share or a coin is worth 1, and a future is worth its point value.`,
    choices: [],
    blank: { key: root, label: `Point value of ${root}` },
  };
}

const ABOUT_ROW_ORDER: Question = {
  option: 'rowOrder',
  text: 'The times do not show which way the file runs, and that changes its trades: a long can become a short. Which fill does it list first?',
  choices: [
    { label: 'The oldest', answer: { rowOrder: 'oldest' } },
    { label: 'The newest', answer: { rowOrder: 'newest' } },
  ],
};

function heldEarlier({ book, gap }: BookPlan): Choice {
  const before = (gap?.held ?? 0n) - (book.open?.position ?? 0n);
  return {
    label: `It was ${describePosition(before)} before the file, and ends flat`,
    answer: { heldBefore: { [nameOf(book)]: exactToDecimal(before) } },
  };
}

function aboutLeftover(plan: BookPlan, _: number, all: readonly BookPlan[]): Question {
  const [key, left] = [nameOf(plan.book), describePosition(plan.book.open?.position ?? 0n)];
  return {
    option: 'heldBefore',
    text: `${key} ends the file ${left}. Either that is still open, or a position was held before the file starts, which would change every round trip in it.`,
    choices: [
      { label: `It started flat, and is still ${left}`, answer: { heldBefore: { [key]: '0' } } },
      heldEarlier(plan),
      ...(all.length > 1 ? [{ label: 'Everything in the file started flat', answer: AS_ON_RECORD }] : []),
    ],
    blank: { key, label: 'Position before the file, negative for a short' },
  };
}

function aboutGap(plan: BookPlan, isOneOfSeveral: boolean, timeZone: string): Question {
  const { book, gap } = plan;
  const { from, until, held } = gap as NonNullable<BookPlan['gap']>;
  const [start, end] = [from, until].map((time) => formatMoment(timeToIso(time), timeZone));
  const [key, left, before] = [nameOf(book), describePosition(book.open?.position ?? 0n), describePosition(held)];
  return {
    option: 'heldBefore',
    text: `No file has a fill between ${start} and ${end}. ${key} was ${before} before that gap, and ends this file ${left}. Missing fills would make its round trips wrong: import them first, or say what was held.`,
    choices: [
      { label: `Nothing is missing: it was ${before}`, answer: { heldBefore: { [key]: exactToDecimal(held) } } },
      heldEarlier(plan),
      ...(isOneOfSeveral ? [{ label: 'Nothing is missing in any contract', answer: AS_ON_RECORD }] : []),
    ],
    blank: { key, label: 'Position before the file, negative for a short' },
  };
}

function aboutExpiry(plan: BookPlan): Question {
  const { book } = plan;
  const key = nameOf(book);
  return {
    option: 'expiredAt',
    text: `${key} expired on ${formatDate(dayToIso(book.expiry ?? 0))} while ${describePosition(book.open?.position ?? 0n)}, and no row closes it. What became of it? Until it is closed, its result is in no figure.`,
    choices: [
      { label: 'It expired worthless', answer: { expiredAt: { [key]: '0' } } },
      { label: 'Leave it open: another file closes it', answer: { expiredAt: { [key]: 'open' } } },
      ...(plan.mayPredate ? [heldEarlier(plan)] : []),
    ],
    blank: { key, label: 'Its price at expiry, if it was in the money' },
  };
}

function aboutRealised(books: readonly BookPlan[]): Question[] {
  const lines = books.flatMap(({ book, disagreeing }) => disagreeing.map((each) => ({ ...each, symbol: book.symbol })));
  if (lines.length === 0) return [];
  const described = lines
    .slice(0, MAX_DESCRIBED)
    .map(
      ({ trip, line, symbol }) =>
        `${symbol}${line ? `, closed on line ${line}` : ''}: ${formatPnl(toDecimal(grossOf(trip)))} before fees, but ${formatPnl(toDecimal(trip.statedGross))} in the file.`,
    );
  const lead = `${plural(lines.length, 'round trip differs', 'round trips differ')} from the file's own realised P&L. Fills may be missing, a position may predate the file, or a point value may be wrong.`;
  return [
    {
      option: 'acceptTotal',
      text: [lead, ...described].join('\n'),
      choices: [{ label: 'Import the round trips as they are', answer: { acceptTotal: true } }],
    },
  ];
}

function aboutLostCloses(books: readonly BookPlan[]): Question[] {
  const lines = books.flatMap(({ book, lost }) =>
    lost
      .filter(({ isWithinFile }) => isWithinFile)
      .map(
        ({ trip, line }) =>
          `Line ${line} does not follow from ${nameOf(book)} being ${describePosition(trip.position)}.`,
      ),
  );
  if (lines.length === 0) return [];
  const lead = `The file has no closing fills for ${plural(lines.length, 'position')} that it shows to have ended. Rows may be missing, or a split or a transfer may have changed the holding.`;
  return [
    {
      option: 'acceptPartial',
      text: [lead, ...lines.slice(0, MAX_DESCRIBED)].join('\n'),
      choices: [{ label: 'Leave those positions out of the record', answer: { acceptPartial: true } }],
    },
  ];
}

function aboutDoubtfulFills(books: readonly BookPlan[]): Question[] {
  const doubtful = books.flatMap((plan) => plan.doubtful);
  if (!doubtful[0]) return [];
  return [
    {
      option: 'lookAlikes',
      text: `${plural(doubtful.length, 'fill')}, such as line ${doubtful[0].line}, may be on record already: an earlier file has other fills in the same account, contract and period. One file may group fills by order, or have been read in another time zone.`,
      choices: [
        { label: 'The same fills: do not add them', answer: { lookAlikes: 'skip' } },
        { label: 'Other fills: add them', answer: { lookAlikes: 'add' } },
      ],
    },
  ];
}

/** An import never withdraws a trade that a person has edited, so its fills would count in it and in the new ones. */
export function aboutEditedTrips(edited: readonly Entry[], timeZone: string): Question[] {
  if (edited.length === 0) return [];
  const lead = `With this file, the fills of ${plural(edited.length, 'trade')} that someone has edited make other round trips, and would count twice. Void ${edited.length === 1 ? 'it' : 'them'} first, then import the file.`;
  const described = edited
    .slice(0, MAX_DESCRIBED)
    .map(({ symbol, closedAt }) => `${symbol ?? 'A trade'}, closed ${formatMoment(timeToIso(closedAt), timeZone)}.`);
  return [
    {
      option: 'allowCopies',
      text: [lead, ...described].join('\n'),
      choices: [{ label: 'Keep what was edited, and add the new round trips too', answer: { allowCopies: true } }],
    },
  ];
}

export function aboutFills(
  { books, pricing, openElsewhere, lacksOrder }: FillPlan,
  options: ImportOptions,
  timeZone: string,
): Question[] {
  const leftOver = books.filter(({ mayPredate, hasLapsed }) => mayPredate && !hasLapsed);
  const afterGaps = books.filter(({ gap }) => gap !== undefined);
  return [
    ...(lacksOrder ? [ABOUT_ROW_ORDER] : []),
    ...[...pricing.unknown.values()].slice(0, MOST_ASKED).map(aboutPointValue),
    ...openElsewhere,
    // What is left over depends on which strategy the fills go to.
    ...(openElsewhere.length > 0 ? [] : leftOver.slice(0, MOST_ASKED).map(aboutLeftover)),
    ...afterGaps.slice(0, MOST_ASKED).map((plan) => aboutGap(plan, afterGaps.length > 1, timeZone)),
    ...books
      .filter(({ hasLapsed }) => hasLapsed)
      .slice(0, MOST_ASKED)
      .map(aboutExpiry),
    ...(options.acceptTotal ? [] : aboutRealised(books)),
    ...(options.acceptPartial ? [] : aboutLostCloses(books)),
    ...(options.lookAlikes ? [] : aboutDoubtfulFills(books)),
  ];
}
