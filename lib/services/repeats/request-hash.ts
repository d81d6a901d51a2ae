import { createHash } from 'node:crypto';
import type { Actor } from '../../domain/permissions';

/** Writes an object's fields in the order of their names, so that the order they were sent in makes no difference. */
function inOneForm(_name: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)) : value;
}

export function hashOf(asked: unknown): string {
  return createHash('sha256').update(JSON.stringify(asked, inOneForm)).digest('base64url');
}

/** A file or a long body is part of what a request asks, but is read after the rest. */
export function withBodyHash(actor: Actor, hash: string): Actor {
  return { ...actor, keyed: actor.keyed && { ...actor.keyed, hash: `${actor.keyed.hash} ${hash}` } };
}
