import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { database } from '../../db/database';
import type { Actor } from '../../domain/permissions';
import { KeyedAnswers } from './keyed-answers';
import { withBodyHash } from './request-hash';

/** The answer that this request has already had, if it is a repeat. Ask before work that is slow or may now fail. */
export async function earlierAnswer<Answer>(actor: Actor): Promise<Answer | undefined> {
  return actor.keyed && (await KeyedAnswers.load(database().read, [actor])).givenTo<Answer>(actor);
}

/** For a request that came with a file, whose bytes are part of what it asks. `read` must write as `sender`. */
export async function readFileOnce<Answer>(
  actor: Actor,
  path: string,
  read: (sender: Actor) => Promise<Answer>,
): Promise<Answer> {
  if (!actor.keyed) return read(actor);
  const fileHash = createHash('sha256');
  for await (const chunk of createReadStream(path)) fileHash.update(chunk as Buffer);
  const sender = withBodyHash(actor, fileHash.digest('base64url'));
  return (await earlierAnswer<Answer>(sender)) ?? read(sender);
}
