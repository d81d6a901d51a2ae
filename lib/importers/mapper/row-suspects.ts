import { quote } from '../problems';
import { spelling, type Column } from '../header';
import { outcomeOfWord } from '../values/words';
import { CASH_MOVEMENT, ENDING, KIND, STILL_OPEN } from './hints';
import type { Counted, RowCensus } from './row-census';
import { nameOf } from './synonyms';

const NEARLY_ALL = 0.9;
/** How many times larger or smaller than the trades a group's amounts must be to stand out. */
const UNLIKE_IN_SIZE = 10;

export interface Suspect {
  group: Counted;
  /** Follows "Such rows". */
  why: string;
  /** `clear` goes by the rows themselves. The others only compare their amounts with the rest. */
  strength: 'clear' | 'likely' | 'possible';
}

/** The groups of one column, and what is known of the file. */
interface Split {
  column: Column;
  groups: readonly Counted[];
  census: RowCensus;
}

/** Why a group may not be closed trades, or false. */
type Sign = (group: Counted, split: Split) => string | false | undefined;

function hasBothSigns({ gains, losses }: Counted): boolean {
  return gains > 0 && losses > 0;
}

function typicalSize({ logSizes, gains, losses }: Counted): number {
  return Math.exp(logSizes / (gains + losses));
}

function isEnding({ value }: Counted): boolean {
  return ENDING.test(spelling(value)) || outcomeOfWord(value) !== undefined;
}

/** One row proves little, unless its column is headed as the kind of row. */
function isTelling({ count }: Counted, { column }: Split): boolean {
  return count > 1 || KIND.test(nameOf(column));
}

const named: Sign = ({ value }) => {
  if (value.split(/\s+/).length > 4) return false;
  if (STILL_OPEN.test(spelling(value))) return 'look like entries, or trades that are still open';
  return CASH_MOVEMENT.test(spelling(value)) && 'look like costs or movements of cash';
};

/** Every row must, since skipping the group would lose any that did make something. */
const makesNothing: Sign = (group, split) =>
  group.madeNothing === group.count &&
  split.groups.some((other) => other.madeNothing < other.count / 2) &&
  isTelling(group, split) &&
  !isEnding(group) &&
  'made nothing before fees, like fills that open a position';

const repeatsOthers: Sign = ({ count, runningTotals, repeats }) => {
  if (count > 1 && runningTotals >= NEARLY_ALL * count) return 'hold totals of the other rows';
  return count > 1 && repeats >= NEARLY_ALL * count && 'repeat the P&L of the row beside them';
};

const lacksDetail: Sign = (group, split) => {
  const { column, groups, census } = split;
  if (hasBothSigns(group) && !KIND.test(nameOf(column))) return false;
  if (group.value === '' || isEnding(group) || !groups.some(({ count }) => count > 1)) return false;
  const [lacking, another] = census.details.filter((detail, index) => {
    const lacks = ({ alwaysEmpty }: Counted): boolean => (alwaysEmpty & (1 << index)) !== 0;
    const rows = groups.filter(lacks).reduce((sum, { count }) => sum + count, 0);
    const others = groups.filter((other) => !lacks(other));
    return (
      detail !== column && lacks(group) && rows === census.emptyCounts[index] && others.some(({ count }) => count > 1)
    );
  });
  const hasSide = census.side && (group.alwaysEmpty & (1 << census.details.indexOf(census.side))) === 0;
  if (hasSide) return false;
  // Anyone may leave one cell of one trade empty.
  const isStriking = another || lacking === census.symbol || isTelling(group, split);
  return lacking && isStriking && `have no ${quote(lacking.name)}, which the other rows have`;
};

const SIGNS: readonly Sign[] = [named, makesNothing, repeatsOthers, lacksDetail];

/** Compares a group whose amounts all have one sign with the group that looks most like trades. */
function unlikeTrades(group: Counted, trades: Counted, split: Split): Suspect | undefined {
  if (group === trades || Math.max(group.gains, group.losses) < group.count || isEnding(group)) return undefined;
  const times = typicalSize(group) / typicalSize(trades);
  const all = `are all ${group.gains > 0 ? 'gains' : 'losses'}`;
  if (times > UNLIKE_IN_SIZE * (isTelling(group, split) ? 1 : 3))
    return { group, why: `${all}, and far larger than the rest`, strength: 'likely' };
  const isKind = KIND.test(nameOf(split.column));
  // A few small trades are common. Fees come with every trade, so they are many.
  const areMany = group.count > 2 && group.count >= trades.count / 2;
  if (times < 1 / UNLIKE_IN_SIZE && (isKind || areMany || (group.count > 1 && !/^\d$/.test(group.value))))
    return { group, why: `${all}, and far smaller than the rest`, strength: isKind || areMany ? 'likely' : 'possible' };
  return isKind && hasBothSigns(trades) ? { group, why: `${all}, unlike the rest`, strength: 'possible' } : undefined;
}

function suspectsIn(split: Split): Suspect[] {
  const whys = new Map(split.groups.map((group) => [group, SIGNS.map((sign) => sign(group, split)).find(Boolean)]));
  const [trades] = split.groups
    .filter((group) => !whys.get(group) && group.gains + group.losses > 1)
    .sort(
      (x, y) =>
        Number(hasBothSigns(y)) - Number(hasBothSigns(x)) ||
        (hasBothSigns(x) ? y.count - x.count : typicalSize(y) - typicalSize(x)),
    );
  const suspects = split.groups.flatMap((group): Suspect | Suspect[] => {
    const why = whys.get(group);
    return why ? { group, why, strength: 'clear' } : ((trades && unlikeTrades(group, trades, split)) ?? []);
  });
  return suspects.length < split.groups.length ? suspects : [];
}

function weightOf(suspects: readonly Suspect[]): number {
  const weights = suspects.map(
    ({ group, strength }) => (strength === 'clear' ? group.count : 0.1) * (KIND.test(nameOf(group.column)) ? 2 : 1),
  );
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** The groups that may not be closed trades, from the one column that most clearly sets such rows apart. */
export function suspectsOf(census: RowCensus): Suspect[] {
  const byColumn = [...census.groups].map(([column, byValue]) =>
    suspectsIn({ column, groups: [...byValue.values()], census }),
  );
  return byColumn.sort((x, y) => weightOf(y) - weightOf(x))[0] ?? [];
}
