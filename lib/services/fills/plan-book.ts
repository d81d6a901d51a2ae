import type { ImportOptions } from '../../contracts/imports';
import type { Book } from '../../db/fills/books';
import type { Stretch } from '../../db/fills/pages';
import { ANY, type LookUp } from '../../domain/fills/by-name';
import { distrustPositions } from '../../domain/fills/file-order';
import { parseExact, type Exact } from '../../domain/fills/fill';
import { seemsAfterGap, type Silence } from '../../domain/fills/gap';
import { isInThisImport, keptFill, reholding, THIS_IMPORT, type KeptFill } from '../../domain/fills/kept-fill';
import { matchFills, type Trip } from '../../domain/fills/matcher';
import { overlapOf } from '../../domain/fills/overlap';
import { agreesWithFile } from '../../domain/fills/round-trip';
import { calendarOf, DAY_MS, HOUR_MS } from '../../domain/time/calendar';
import type { FileRow } from '../import/file-records';
import type { BookPlan } from './fill-plan';
import { isMispriced, pointValueIn } from './pricing';
import { rematch } from './rematch';

export interface BookAnswers extends Record<'heldBefore' | 'expiredAt', LookUp> {
  lookAlikes: ImportOptions['lookAlikes'];
}

/** The close in New York, where most options expire. */
function expiryOf({ expiry }: Book): number {
  return expiry === null ? Infinity : calendarOf('America/New_York').instantOf(expiry * DAY_MS + 16 * HOUR_MS);
}

/** The key under which a question about the book is answered. */
export function nameOf({ account, symbol, hedgeSide }: Book): string {
  return [account, symbol, hedgeSide].filter(Boolean).join(' ');
}

function namesOf(book: Book): string[] {
  return [nameOf(book), book.symbol, book.contract, ANY];
}

export function heldBeforeIn(book: Book, answers: BookAnswers): Exact | undefined {
  return parseExact(answers.heldBefore(...namesOf(book)) ?? '');
}

/** What the user says became of an option, if it is still open past its expiry. */
function settlementOf(
  book: Book,
  { carried }: Stretch,
  fills: readonly KeptFill[],
  answer: string | undefined,
): KeptFill[] {
  const last = fills.at(-1);
  if (answer === undefined || !last || expiryOf(book) > Date.now() || !matchFills(fills, carried).open) return [];
  if (answer === 'open' && last.expiry) return [];
  const expiry = answer === 'open' ? 'left' : 'settled';
  const at = Math.max(expiryOf(book), last.at);
  const { multiplier, hasOwnMultiplier } = last;
  const price = parseExact(answer) ?? 0n;
  return [keptFill({ at, quantity: 0n, price, multiplier, hasOwnMultiplier, expiry }, [THIS_IMPORT])];
}

function commonHolders(fills: Iterable<KeptFill>): readonly number[] {
  const [first = [], ...rest] = new Set([...fills].map(({ holders }) => holders));
  return first.filter((id) => rest.every((holders) => holders.includes(id)));
}

/** `stretch` runs from before the file's first fill to the end of the book. `rows` are the file's round trips. */
export function planBook(
  book: Book,
  stretch: Stretch,
  given: KeptFill[],
  answers: BookAnswers,
  silence: Silence,
): { plan: BookPlan; rows: FileRow[]; withdrawn: string[] } {
  const hasStrayPositions = distrustPositions(given);
  const multiplier = pointValueIn(given);
  const isRepriced = stretch.fills.some((fill) => isMispriced(fill, multiplier));
  const onRecord = stretch.fills.map((fill) => (isMispriced(fill, multiplier) ? { ...fill, multiplier } : fill));
  const real = onRecord.filter(({ expiry }) => !expiry);
  const { repeats, doubtful, ...overlap } = overlapOf(real, given, answers.lookAlikes === 'add');
  const heldBy = given.length === 0 ? undefined : repeats.size === given.length ? commonHolders(repeats.values()) : [];
  const hold = reholding((holders) => [...holders, THIS_IMPORT]);
  let restated = 0;
  for (const [fill, kept] of repeats) {
    hold(kept).line = fill.line;
    if ((fill.fee !== undefined && fill.fee !== kept.fee) || fill.multiplier !== kept.multiplier) restated++;
  }
  const skipped = new Set(answers.lookAlikes === 'add' ? [] : doubtful.filter((fill) => !repeats.has(fill)));
  const [first] = given;
  const heldBefore = heldBeforeIn(book, answers);
  if (first) first.heldBefore = heldBefore;
  const isAfterGap = book.stage !== 'backtest' && seemsAfterGap(real, given, silence);
  const gap = isAfterGap ? { ...silence, held: book.open?.position ?? 0n } : undefined;
  // An answer for every contract at once does not overrule a position on record.
  if (first && answers.heldBefore(nameOf(book), book.symbol, book.contract) !== undefined)
    first.heldInPlaceOf = gap?.held;
  const fills = overlap.fills.filter((fill) => !skipped.has(fill)).concat(onRecord.filter(({ expiry }) => expiry));
  fills.sort((x, y) => x.at - y.at);
  const settlement = settlementOf(book, stretch, fills, answers.expiredAt(...namesOf(book)));
  fills.push(...settlement);

  // How many of the file's fills each trip has. One through zero counts in the trip that it closes.
  const own = new Map<Trip, number>();
  const lost: BookPlan['lost'] = [];
  let [previous, current]: [KeptFill?, Trip?] = [];
  const { change, trades, withdrawn } = rematch(book, stretch, fills, {
    onPart(trip, fill) {
      if (isInThisImport(fill)) own.set(trip, (own.get(trip) ?? 0) + Number(fill !== previous && !fill.expiry));
      [previous, current] = [fill, trip];
    },
    onBreak(fill, trip) {
      const isMissingClose =
        trip &&
        trip.averagePrice !== null &&
        (fill.mark === 'open' || (fill.positionAfter ?? fill.heldInPlaceOf) !== undefined);
      if (isMissingClose && isInThisImport(fill)) lost.push({ trip, line: fill.line, isWithinFile: own.has(trip) });
    },
  });

  const { open } = change.book;
  const listed = trades.filter(({ roundTrip, isAltered }) => isAltered || own.has(roundTrip.trip));
  const counted = [
    ...listed.map(({ roundTrip }) => roundTrip.trip),
    ...(current && open?.averagePrice != null ? [current] : []),
  ];
  const checked = listed
    .filter(({ roundTrip, isAltered }) => isAltered && roundTrip.trip.stated !== null)
    .map(({ roundTrip }) => roundTrip);
  const isSilent =
    first !== undefined && (first.mark ?? first.positionAfter ?? first.realised ?? heldBefore) === undefined;
  const isSaid = fills.at(-1)?.expiry !== undefined;
  const plan: BookPlan = {
    ...change,
    from: fills.find(isInThisImport)?.at,
    fills: given.length,
    newFills: given.length - repeats.size - skipped.size,
    heldBy: settlement.length > 0 || isRepriced ? [] : heldBy,
    restated,
    isRepriced,
    hasStrayPositions,
    doubtful,
    setAside: counted.reduce((left, trip) => left - (own.get(trip) ?? 0), given.length - skipped.size),
    lost,
    checked: checked.length,
    disagreeing: checked
      .filter(({ trip }) => !agreesWithFile(trip))
      .map(({ trip, closing }) => ({ trip, line: closing.line })),
    // A backtest always starts flat.
    mayPredate: open !== null && isSilent && fills[0] === first && !isSaid && book.stage !== 'backtest',
    mayFollowGap: open !== null && isSilent && fills[0] !== first && repeats.size === 0,
    gap: open !== null && isSilent && !isSaid ? gap : undefined,
    hasLapsed: open !== null && !isSaid && expiryOf(book) <= Date.now(),
  };
  const rows = listed.map(({ roundTrip, facts }) => ({ line: roundTrip.closing.line, facts, isDateOnly: false }));
  return { plan, rows, withdrawn };
}
