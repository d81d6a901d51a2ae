import { validate } from '../contracts/error';
import { idempotencyKeySchema } from '../contracts/fields';
import { operations, takesKey, type Operation, type Route } from '../contracts/operations';
import type { KeyedRequest } from '../domain/permissions';
import { sessionIdOf } from '../services/access/browser-session';
import { newSecret } from '../services/access/secrets';
import { hashOf } from '../services/repeats/request-hash';

/** Undefined if the request has no Idempotency-Key, or its route takes none. */
export async function keyedRequest(
  route: Route,
  headers: Headers,
  input: Record<'params' | 'query' | 'body', unknown>,
): Promise<KeyedRequest | undefined> {
  const sent = headers.get('idempotency-key');
  if (sent === null || !takesKey(route)) return undefined;
  const key = validate(idempotencyKeySchema, sent, 'Idempotency-Key');
  const operation: Operation = operations[route];
  // A session's id is random, is in no backup, and goes when the session ends. With no session, nobody can unseal it.
  const sealedWith = operation.givesSecret && ((await sessionIdOf(headers)) ?? newSecret());
  // The keys that the first release stored were all for trades, and have a hash of the body alone.
  const asked = route === 'POST /api/v1/trades' ? input.body : { route, ...input, sealedWith };
  return { key, hash: hashOf(asked), sealedWith };
}
