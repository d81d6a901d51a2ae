import type { UserView } from '../../contracts/people';
import type { BulkChange } from '../../contracts/strategies';
import type { Queries, Write } from '../../db/database';
import { allStrategies } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { authorise, can, type Actor } from '../../domain/permissions';
import { formatList } from '../../domain/wording/format';
import { findUsers } from '../access/accounts';
import { writeAs } from '../access/write-as';
import { saveSettings } from './save-settings';
import { requireStrategies } from './strategy-view';

async function requireAbleOwner(db: Queries, id: string, field: string): Promise<void> {
  const [person] = await findUsers(db, { id });
  if (!person) throw invalid(field, 'is not a person on this desk');
  if (person.disabled) throw invalid(field, `${person.name} is disabled`);
  if (!can(person, 'writeTrades')) throw invalid(field, `${person.name} is a ${person.role}, and cannot log trades`);
}

/** All or none. */
export async function changeSeveral(actor: Actor, { ids, ...change }: BulkChange): Promise<{ changed: number }> {
  authorise(actor, 'tidyStrategies');
  const { ownerId, status, worstDay, archived } = change;
  if ([ownerId, status, worstDay, archived].every((setting) => setting === undefined))
    throw new DeskError('invalid', 'Give an ownerId, status, worstDay or archived to set.');
  return writeAs(actor, async (write) => {
    const strategies = await requireStrategies(write.db, ids);
    if (ownerId) await requireAbleOwner(write.db, ownerId, 'ownerId');
    const currencies = new Set(strategies.map(({ currency }) => currency).sort());
    if (worstDay && currencies.size > 1)
      throw invalid(
        'worstDay',
        `one amount cannot serve ${formatList(currencies)}. Set it for one currency at a time.`,
      );
    return { changed: await saveSettings(write, actor, strategies, change) };
  });
}

/** For use in the write that disables someone. */
export async function handOnStrategies(write: Write, actor: Actor, leaver: UserView, ownerId: string): Promise<void> {
  await requireAbleOwner(write.db, ownerId, 'handTo');
  const theirs = (await allStrategies(write.db)).filter((strategy) => strategy.ownerId === leaver.id);
  await saveSettings(write, actor, theirs, { ownerId, pastResults: 'stay', reason: `${leaver.name} was disabled` });
}
