import type { Queries } from '../../db/database';
import { answersFor, saveAnswers, type KeyedAnswer } from '../../db/ledger/keyed-answers';
import { DeskError } from '../../domain/errors';
import type { Actor, KeyedRequest } from '../../domain/permissions';

// The cipher is loaded on first use, since commands and jobs never need it.

async function toStored(answer: unknown, { sealedWith: key }: KeyedRequest): Promise<string> {
  const data = JSON.stringify(answer);
  return key ? (await import('better-auth/crypto')).symmetricEncrypt({ key, data }) : data;
}

async function fromStored(data: string, { sealedWith: key }: KeyedRequest): Promise<unknown> {
  return JSON.parse(key ? await (await import('better-auth/crypto')).symmetricDecrypt({ key, data }) : data);
}

/** The answers given to keyed requests, kept in the transaction that does their work. Keys belong to their sender. */
export class KeyedAnswers {
  readonly #known = new Map<string, KeyedAnswer>();
  readonly #fresh: KeyedAnswer[] = [];

  private constructor(private readonly db: Queries) {}

  static async load(db: Queries, senders: readonly Actor[]): Promise<KeyedAnswers> {
    const answers = new KeyedAnswers(db);
    const keys = senders.flatMap(({ id, keyed }) => (keyed ? [{ authorId: id ?? '', key: keyed.key }] : []));
    for (const row of await answersFor(db, keys)) answers.#known.set(`${row.authorId} ${row.key}`, row);
    return answers;
  }

  /** Undefined if the request has no key, or its key has not been used. */
  async givenTo<Answer>({ id, keyed }: Actor): Promise<Answer | undefined> {
    const known = keyed && this.#known.get(`${id ?? ''} ${keyed.key}`);
    if (!known) return undefined;
    // A file's hash follows its request's. A repeat that names a file which is no longer kept has only the first.
    if (known.requestHash.startsWith(keyed.hash)) return (await fromStored(known.answer, keyed)) as Answer;
    throw new DeskError('conflict', 'Idempotency-Key: was already used for another request', {
      field: 'Idempotency-Key',
    });
  }

  /** Work that gives null has stored nothing and will be tried again, so it does not use up the key. */
  async once<Answer>(actor: Actor, work: () => Promise<Answer>): Promise<Answer> {
    const { id, keyed } = actor;
    if (!keyed) return work();
    const given = await this.givenTo<Answer>(actor);
    if (given !== undefined) return given;

    const answer = await work();
    if (answer === null) return answer;
    const row = { authorId: id ?? '', key: keyed.key, requestHash: keyed.hash, answer: await toStored(answer, keyed) };
    this.#known.set(`${row.authorId} ${row.key}`, row);
    this.#fresh.push(row);
    return answer;
  }

  save(): Promise<void> {
    return saveAnswers(this.db, this.#fresh);
  }
}
