import { addUnder } from '../../domain/groups';
import type { Origin } from '../format';

/** What MetaTrader and brokers write into a comment as an order closes. None of it comes from the strategy. */
const CLOSING_MARKS = [
  /\[(sl|tp|so)\b[^\]]*\]?/gi,
  /\b(from|to|by) #\d+|^#\d+ by\b.*/gi,
  /^(sl|tp) [\d.,]+$|^so[: ].*\d.*|^(filled )?(sl|tp)$/gi,
  /^(partial close|close hedge|end of test|cancell?ed)$/gi,
];
const LINK = /\b(?:from|to) #(\d+)/;
const LONGEST_COMMENT = 80;

function ownComment(written: string): string | undefined {
  const plain = written.slice(0, 2 * LONGEST_COMMENT).replace(/[\s\p{C}]+/gu, ' ');
  const own = CLOSING_MARKS.reduce((text, mark) => text.replace(mark, '').trim(), plain.trim());
  return [...own].slice(0, LONGEST_COMMENT).join('').trim() || undefined;
}

/** An order's magic number and comment as its strategy gave them. An order placed by hand has the number 0. */
export function orderLabels(magic: string, comment: string): Origin {
  return { magic: /^-?\d{1,20}$/.test(magic) && /[1-9]/.test(magic) ? magic : undefined, comment: ownComment(comment) };
}

/**
 * A partial close gives the rest of an order a new ticket, and writes "to #2" and "from #1" over both comments. The
 * parts are put back together here, so that they share whatever label any of them has kept.
 */
export class LinkedOrders {
  readonly #origins = new Map<string, Origin>();
  readonly #links = new Map<string, string[]>();

  constructor(private readonly account: string | undefined) {}

  /** The same object each time, which `settle` completes. */
  originOf(ticket: string): Origin {
    const origin = this.#origins.get(ticket) ?? { account: this.account };
    this.#origins.set(ticket, origin);
    return origin;
  }

  label(ticket: string, magic: string, comment: string): void {
    Object.assign(this.originOf(ticket), orderLabels(magic, comment));
    const other = LINK.exec(comment)?.[1];
    if (other === undefined) return;
    addUnder(this.#links, ticket, other);
    addUnder(this.#links, other, ticket);
  }

  settle(): void {
    const commentOf = this.#soleComments();
    for (const ticket of this.#links.keys()) {
      const parts = this.#takeChain(ticket).flatMap((each) => this.#origins.get(each) ?? []);
      const magic = parts.find((part) => part.magic)?.magic;
      const comment = parts.find((part) => part.comment)?.comment;
      for (const part of parts) Object.assign(part, { magic, comment });
    }
    for (const origin of this.#origins.values()) if (origin.magic) origin.comment ??= commentOf.get(origin.magic);
  }

  /** The comment of each magic number that only ever has one. It stands in for those that were written over. */
  #soleComments(): Map<string, string | undefined> {
    const sole = new Map<string, string | undefined>();
    for (const { magic, comment } of this.#origins.values())
      if (magic && comment) sole.set(magic, !sole.has(magic) || sole.get(magic) === comment ? comment : undefined);
    return sole;
  }

  #takeChain(first: string): string[] {
    const chain = new Set([first]);
    for (const ticket of chain) {
      for (const other of this.#links.get(ticket) ?? []) chain.add(other);
      this.#links.delete(ticket);
    }
    return [...chain];
  }
}
