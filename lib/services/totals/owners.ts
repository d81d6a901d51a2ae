import type { TraderResults } from '../../contracts/totals';
import { database } from '../../db/database';
import { DeskError } from '../../domain/errors';
import { NO_OWNER_NAME, ownerIdIn } from '../../domain/totals/owners';

type Owner = Pick<TraderResults, 'ownerId' | 'name' | 'disabled'>;

const NOBODY: Owner = { ownerId: null, name: NO_OWNER_NAME, disabled: false };

/** Everyone who can be credited with a day, by id. */
export async function readOwners(): Promise<Map<string | null, Owner>> {
  const people = await database().read.user.findMany({ select: { id: true, name: true, disabled: true } });
  const owners = [NOBODY, ...people.map(({ id, name, disabled }) => ({ ownerId: id, name, disabled }))];
  return new Map(owners.map((owner) => [owner.ownerId, owner]));
}

export async function requireOwner(reference: string): Promise<Owner> {
  const owner = (await readOwners()).get(ownerIdIn(reference));
  if (!owner) throw new DeskError('not_found', 'Nobody on this desk has that id.');
  return owner;
}
