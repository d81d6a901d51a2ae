import type { Authorship } from '../../contracts/fields';
import { timeToIso } from '../../domain/time/calendar';
import type { Actor, Channel } from '../../domain/permissions';

/** The name is copied, so that the record reads the same after a person is renamed. */
export function signedBy({ id, name, via }: Actor): {
  authorId: string | null;
  author: string;
  via: Channel;
  at: number;
} {
  return { authorId: id, author: name, via, at: Date.now() };
}

export function toSignature(row: { author: string; via: string; at: bigint }): Omit<Authorship, 'reason'> {
  return { author: row.author, via: row.via as Channel, at: timeToIso(Number(row.at)) };
}

export function toAuthorship(row: { author: string; via: string; at: bigint; reason: string | null }): Authorship {
  return { ...toSignature(row), reason: row.reason };
}
