import { DeskError } from '../errors';
import { can, type Actor } from '../permissions';
import { nameKey, type Strategy } from './strategy';

// A family is `NAME` with `NAME (EUR)` and its like. A file's rows for NAME go to whichever has their currency.

/** `NAME` for `NAME (EUR)`, where that is its currency. */
export function familyNameOf(name: string, currency: string): string {
  const suffix = ` (${currency.toLowerCase()})`;
  return name.toLowerCase().endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

export function familyKeyOf({ name, currency }: Pick<Strategy, 'name' | 'currency'>): string {
  return familyNameOf(nameKey(name), currency);
}

/** The one whose owner the family belongs to: `NAME` itself, or else the oldest. */
export function leadOf<S extends Strategy>(family: readonly S[]): S | undefined {
  return (
    family.find((member) => nameKey(member.name) === familyKeyOf(member)) ?? family.toSorted((x, y) => x.id - y.id)[0]
  );
}

/** A trader could otherwise catch the rows of someone else's files, or stop their imports. */
export function authoriseJoining(actor: Actor, family: readonly Strategy[], field: 'name' | 'strategy'): void {
  const lead = leadOf(family);
  if (!lead || can(actor, 'describeStrategy', lead)) return;
  const problem = `would share imported rows with "${lead.name}", which is not yours. Choose another name, or ask a desk head.`;
  throw new DeskError('forbidden', `${field}: ${problem}`, { field });
}
