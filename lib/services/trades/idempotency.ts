import { createHash } from 'node:crypto';
import type { Queries } from '../../db/database';
import { answersFor, saveAnswers, type KeyedAnswer } from '../../db/ledger/keyed-answers';
import { DeskError } from '../../domain/errors';
import type { Actor } from '../../domain/permissions';

export interface Keyed {
  actor: Actor;
  idempotencyKey?: string;
}

function hashOf(body: object): string {
  const fields = Object.entries(body).sort(([x], [y]) => (x < y ? -1 : 1));
  const text = JSON.stringify(fields, (_, value: unknown) => (typeof value === 'bigint' ? String(value) : value));
  return createHash('sha256').update(text).digest('base64url');
}

/** The answers given to keyed requests, kept in the transaction that does their work. Keys belong to their sender. */
export class KeyedAnswers {
  readonly #known = new Map<string, KeyedAnswer>();
  readonly #fresh: KeyedAnswer[] = [];

  private constructor(private readonly db: Queries) {}

  static async load(db: Queries, requests: readonly Keyed[]): Promise<KeyedAnswers> {
    const keyed = new KeyedAnswers(db);
    const keys = requests.flatMap(({ actor, idempotencyKey: key }) => (key ? [{ authorId: actor.id ?? '', key }] : []));
    for (const row of await answersFor(db, keys)) keyed.#known.set(`${row.authorId} ${row.key}`, row);
    return keyed;
  }

  async once<Answer>(
    { actor, idempotencyKey: key }: Keyed,
    body: object,
    work: () => Promise<Answer>,
  ): Promise<Answer> {
    if (!key) return work();
    const authorId = actor.id ?? '';
    const requestHash = hashOf(body);
    const known = this.#known.get(`${authorId} ${key}`);
    if (known?.requestHash === requestHash) return JSON.parse(known.answer) as Answer;
    if (known)
      throw new DeskError('conflict', 'Idempotency-Key: was already used with another body', {
        field: 'Idempotency-Key',
      });

    const answer = await work();
    const row = { authorId, key, requestHash, answer: JSON.stringify(answer) };
    this.#known.set(`${authorId} ${key}`, row);
    this.#fresh.push(row);
    return answer;
  }

  save(): Promise<void> {
    return saveAnswers(this.db, this.#fresh);
  }
}
