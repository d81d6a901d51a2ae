import { DeskError } from '../errors';
import { can, type Actor } from '../permissions';
import { nameKey, type Strategy } from './strategy';

// Namesakes are `NAME` with `NAME (EUR)` and its like. A file's rows for NAME go to whichever has their currency.

/** `NAME` for `NAME (EUR)`, where that is its currency. */
export function sharedNameOf(name: string, currency: string): string {
  const suffix = ` (${currency.toLowerCase()})`;
  return name.toLowerCase().endsWith(suffix) ? name.slice(0, -suffix.length) : name;
}

export function sharedKeyOf({ name, currency }: Pick<Strategy, 'name' | 'currency'>): string {
  return sharedNameOf(nameKey(name), currency);
}

/** The one whose owner they all belong to: `NAME` itself, or else the oldest. */
export function leadOf<S extends Strategy>(namesakes: readonly S[]): S | undefined {
  return (
    namesakes.find((member) => nameKey(member.name) === sharedKeyOf(member)) ??
    namesakes.toSorted((x, y) => x.id - y.id)[0]
  );
}

/** A trader could otherwise catch the rows of someone else's files, or stop their imports. */
export function authoriseJoining(actor: Actor, namesakes: readonly Strategy[], field: 'name' | 'strategy'): void {
  const lead = leadOf(namesakes);
  if (!lead || can(actor, 'describeStrategy', lead)) return;
  const problem = `would share imported rows with "${lead.name}", which is not yours. Choose another name, or ask a desk head.`;
  throw new DeskError('forbidden', `${field}: ${problem}`, { field });
}
