import type { EmailChoiceView } from '../../contracts/deliveries';
import { database, type Queries } from '../../db/database';
import type { EmailChoice } from '../../domain/delivery/email-choice';
import { DeskError } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';
import { writeAs } from '../access/write-as';
import { addressOf } from './addresses';
import { emailChoices, type PersonsChoice } from './email-choices';

async function choiceOf(db: Queries, { id }: Actor): Promise<PersonsChoice> {
  const choice = (await emailChoices(db)).find(({ userId }) => userId === id);
  if (!choice) throw new DeskError('not_found', 'Only a person with an account gets emails.');
  return choice;
}

function viewOf({ alerts, strategies, digest }: EmailChoice): EmailChoiceView {
  return { alerts, strategies, digest, canEmail: addressOf('email') !== undefined };
}

export async function readEmailChoice(actor: Actor): Promise<EmailChoiceView> {
  return viewOf(await choiceOf(database().read, actor));
}

export function chooseEmails(actor: Actor, chosen: EmailChoice): Promise<EmailChoiceView> {
  return writeAs(
    actor,
    async ({ db }) => {
      const { userId, ...before } = await choiceOf(db, actor);
      const since = chosen.digest === before.digest ? before.digestSince : Date.now();
      const choice = JSON.stringify({ ...chosen, digestSince: chosen.digest === 'off' ? null : since });
      await db.emailChoice.upsert({ where: { userId }, create: { userId, choice }, update: { choice } });
      return viewOf(chosen);
    },
    { quiet: true },
  );
}
