import type { UserView } from '@/lib/contracts/people';
import type { Standing } from '@/lib/contracts/standings';
import { earnsResults, type PastResults } from '@/lib/domain/ledger/tenures';
import { formatFirst, formatList } from '@/lib/domain/wording/format';

type Handed = Pick<Standing, 'name' | 'ownerId' | 'tradesByStage'>;

export interface PastResultsChoice {
  /** Given none, the server leaves each trader's live record with them and moves the rest. */
  value: PastResults | '';
  label: string;
}

const MOST_NAMED = 3;

function namesOf(strategies: readonly Handed[]): string {
  const names = strategies.map(({ name }) => name);
  return names.length <= MOST_NAMED + 1 ? formatList(names) : formatFirst(names, MOST_NAMED);
}

/** The default first, each true of every strategy that has a past. Empty if no live result changes hands. */
export function pastResultsChoices(
  strategies: readonly Handed[],
  ownerId: string | null,
  people: readonly Pick<UserView, 'id' | 'name' | 'role'>[],
): PastResultsChoice[] {
  const traded = strategies.filter(
    (each) => each.ownerId !== ownerId && Object.values(each.tradesByStage).some(Boolean),
  );
  if (!traded.some(({ tradesByStage }) => tradesByStage.live > 0)) return [];
  const person = (id: string | null): (typeof people)[number] | undefined => people.find((each) => each.id === id);
  const nameOf = (id: string | null): string => person(id)?.name ?? 'no owner';
  const ownersOf = (some: readonly Handed[]): string => formatList(new Set(some.map((each) => nameOf(each.ownerId))));

  const earned = traded.filter((each) => each.tradesByStage.live > 0 && earnsResults(person(each.ownerId)));
  const rest = traded.filter((each) => !earned.includes(each));
  const it = traded.length > 1 ? 'All of it' : 'It';
  const stay: PastResultsChoice = { value: 'stay', label: `${it} stays with ${ownersOf(traded)}` };
  const move: PastResultsChoice = {
    value: 'move',
    label: `${it} moves to ${nameOf(ownerId)}, since the owner was wrong`,
  };
  if (earned.length === 0) return [move, stay];
  if (rest.length === 0) return [stay, move];
  const label = `That of ${namesOf(earned)} stays with ${ownersOf(earned)}, and that of ${namesOf(rest)} moves to ${nameOf(ownerId)}`;
  return [{ value: '', label }, stay, move];
}
