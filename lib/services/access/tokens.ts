import { randomUUID } from 'node:crypto';
import type { CreatedToken, TokenView, UserView } from '../../contracts/people';
import { limitIn } from '../../db/access/users';
import { database, type Queries } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { strategiesById, strategiesByName } from '../../db/desk/strategies';
import { DeskError, invalid } from '../../domain/errors';
import { nameKey } from '../../domain/ledger/strategy';
import { authorise, can, type Actor } from '../../domain/permissions';
import { requireUser } from './accounts';
import { requireInPerson } from './in-person';
import { hashSecret, newSecret } from './secrets';
import { writeAs } from './write-as';

async function findTokens(db: Queries, where: { id?: string }): Promise<TokenView[]> {
  const tokens = await db.apiToken.findMany({ where, include: { owner: true }, orderBy: { createdAt: 'desc' } });
  const strategies = await strategiesById(db, [...new Set(tokens.flatMap((token) => limitIn(token) ?? []))]);
  // A limit does not follow a merge, which would widen it to a strategy that nobody chose.
  const living = new Map(strategies.filter(({ removed }) => !removed).map(({ id, name }) => [id, { id, name }]));
  return tokens.map(({ id, name, ending, ownerId, owner, writesTo, createdAt, revokedAt }) => ({
    id,
    name,
    ending,
    ownerId,
    owner: owner.name,
    writesTo: limitIn({ writesTo })?.flatMap((strategyId) => living.get(strategyId) ?? []) ?? null,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  }));
}

async function requireToken(db: Queries, id: string): Promise<TokenView> {
  const [token] = await findTokens(db, { id });
  if (!token) throw new DeskError('not_found', `There is no token ${id}.`);
  return token;
}

export async function listTokens(actor: Actor): Promise<TokenView[]> {
  return (await findTokens(database().read, {})).filter((token) => can(actor, 'manageTokens', token));
}

/** By id, so that the limit follows a rename. */
async function limitTo(db: Queries, owner: UserView, names: readonly string[]): Promise<string> {
  const strategies = await strategiesByName(db, names);
  const ids = names.map((name) => {
    const strategy = strategies.get(nameKey(name));
    if (!strategy) throw invalid('writesTo', `there is no strategy named "${name}"`);
    if (!can(owner, 'writeTrades', strategy))
      throw invalid('writesTo', `${owner.name} cannot write to "${strategy.name}", so neither can their token`);
    return strategy.id;
  });
  return JSON.stringify([...new Set(ids)]);
}

/** With `strategies`, it may write only their trades, and so nothing if there are none. */
export async function createToken(
  actor: Actor,
  ownerId: string,
  name: string,
  strategies?: readonly string[] | null,
): Promise<CreatedToken> {
  authorise(actor, 'manageTokens', { ownerId });
  requireInPerson(actor, 'create another');
  const id = randomUUID();
  const token = `eb_${newSecret()}`;
  return writeAs(actor, async ({ db }) => {
    const owner = await requireUser(db, { id: ownerId });
    if (owner.disabled) throw new DeskError('conflict', `${owner.email} is disabled, so their tokens would not work.`);
    const writesTo = strategies ? await limitTo(db, owner, strategies) : null;
    await db.apiToken.create({
      data: { id, ownerId, name, writesTo, hash: hashSecret(token), ending: token.slice(-4) },
    });
    return { ...(await requireToken(db, id)), token };
  });
}

export function revokeToken(actor: Actor, id: string): Promise<TokenView> {
  return writeAs(actor, async ({ db }) => {
    authorise(actor, 'manageTokens', await requireToken(db, id));
    await db.apiToken.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: new Date() } });
    await markAccessChanged(db);
    return requireToken(db, id);
  });
}
