import { hashPassword } from 'better-auth/crypto';
import { database, type Write } from '../../db/database';
import { DeskError } from '../../domain/errors';
import { MACHINE_OWNER } from '../../domain/permissions';
import { seededRandom } from '../../stats/random';
import { insertUser, requireUser } from '../access/accounts';
import { storePassword } from '../access/password-links';
import { newSecret } from '../access/secrets';
import { Ledger } from '../ledger/ledger';
import { addStrategy } from '../strategies';
import { DEMO_PEOPLE, DEMO_STRATEGIES } from './catalogue';
import { syntheticTrades, toMoney } from './synthetic-trades';

async function seed(write: Write): Promise<void> {
  const { db, desk } = write;
  if ((await db.user.count()) + (await db.strategy.count()) > 0) {
    throw new DeskError('conflict', `${database().description} holds a real desk, so the demo will not use it.`);
  }
  await db.desk.update({ where: { id: desk.id }, data: { name: 'Demo desk', synthetic: true } });
  for (const person of Object.values(DEMO_PEOPLE)) await insertUser(db, person);

  await Ledger.use(write, async (ledger) => {
    const change = { actor: MACHINE_OWNER, kind: 'import', reason: 'Synthetic demo data' } as const;
    for (const [index, { owner, symbol, spells, status, worstDay, ...settings }] of DEMO_STRATEGIES.entries()) {
      const { id: ownerId } = await requireUser(db, { email: DEMO_PEOPLE[owner].email });
      const strategy = await addStrategy(write, MACHINE_OWNER, {
        ...settings,
        ownerId,
        worstDay: worstDay ? toMoney(worstDay) : null,
      });
      await db.strategy.update({ where: { id: strategy.id }, data: { status } });
      await ledger.include([strategy]);
      const random = seededRandom(index + 1);
      const trades = spells.flatMap((spell) => syntheticTrades(strategy.id, symbol, spell, random));
      await ledger.post(
        change,
        trades.map((add) => ({ add })),
      );
    }
  });
}

/** Seeds the demo desk the first time. Every start makes a new password, so there is no default one. */
export async function openDemoDesk(): Promise<{ emails: string[]; password: string }> {
  const emails = Object.values(DEMO_PEOPLE).map(({ email }) => email);
  const password = newSecret().slice(0, 16);
  const passwordHash = await hashPassword(password);
  await database().write(async (write) => {
    if (!write.desk.synthetic) await seed(write);
    for (const email of emails) await storePassword(write.db, await requireUser(write.db, { email }), passwordHash);
  });
  return { emails, password };
}
