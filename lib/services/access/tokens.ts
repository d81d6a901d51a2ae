import { randomUUID } from 'node:crypto';
import type { CreatedToken, TokenView } from '../../contracts/people';
import { database, type Queries } from '../../db/database';
import { markAccessChanged } from '../../db/desk/desk';
import { DeskError } from '../../domain/errors';
import { authorise, can, type Actor } from '../../domain/permissions';
import { requireUser } from './accounts';
import { requireInPerson } from './in-person';
import { hashSecret, newSecret } from './secrets';
import { writeAs } from './write-as';

async function findTokens(db: Queries, where: { id?: string }): Promise<TokenView[]> {
  const tokens = await db.apiToken.findMany({ where, include: { owner: true }, orderBy: { createdAt: 'desc' } });
  return tokens.map(({ id, name, ending, ownerId, owner, createdAt, revokedAt }) => ({
    id,
    name,
    ending,
    ownerId,
    owner: owner.name,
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

export async function createToken(actor: Actor, ownerId: string, name: string): Promise<CreatedToken> {
  authorise(actor, 'manageTokens', { ownerId });
  requireInPerson(actor, 'create another');
  const id = randomUUID();
  const token = `eb_${newSecret()}`;
  return writeAs(actor, async ({ db }) => {
    const { disabled, email } = await requireUser(db, { id: ownerId });
    if (disabled) throw new DeskError('conflict', `${email} is disabled, so their tokens would not work.`);
    await db.apiToken.create({ data: { id, ownerId, name, hash: hashSecret(token), ending: token.slice(-4) } });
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
