import { addUnder } from '../../../domain/groups';
import type { Outcome, Side, Stage } from '../../../domain/ledger/trade';
import type { Money } from '../../../domain/money/money';
import { wasCurrentAt, type Span } from '../entry-pages';
import { allOf, anyOf, clause, contains, type Clause } from './clauses';

/** One strategy's trades that closed within a span. */
export interface Stretch extends Span {
  strategyId: number;
}

/** What a trade must be to be listed. */
export interface Criteria {
  /** The change after which the ledger is read, so that a trade corrected during a long search counts once. */
  asOf: number;
  span: Span;
  /** Undefined for the whole desk. */
  stretches?: Stretch[];
  stage?: Stage;
  side?: Side;
  /** `bands` has the scratch band of each strategy that has one. */
  outcome?: { is: Outcome; bands: Map<number, Money> };
  /** Every stored spelling of the symbol. */
  symbols?: string[];
  tag?: string;
  search?: Sought;
}

/** Some text, with the stored symbols and lists of tags that hold it. Most searches can then leave both columns unread. */
interface Sought {
  text: string;
  /** The text as a tag would spell it. */
  asTag: string;
  symbols: string[];
  tagLists: string[];
}

/** The SQL for a trade's note and for its tags. */
export interface Annotations {
  note: string;
  tags: string;
}

export const AS_STORED: Annotations = { note: 't."note"', tags: 't."tags"' };

/** Up to this many comparisons are quicker than one search of the text. */
const FEW_VALUES = 4;

/** An expression whose value depends on the strategy. Strategies with the same value share a branch. */
function byStrategy(values: Iterable<[number, string]>, otherwise: string): string {
  const ids = new Map<string, number[]>();
  for (const [id, value] of values) addUnder(ids, value, id);
  const branches = [...ids].map(([value, each]) => `WHEN t."strategyId" IN (${each.join()}) THEN ${value}`);
  return branches.length > 0 ? `(CASE ${branches.join(' ')} ELSE ${otherwise} END)` : otherwise;
}

function closedWithin({ from, until }: Span): string {
  return `t."closedAt" >= ${from} AND t."closedAt" < ${until}`;
}

function inStretches(stretches: readonly Stretch[]): Clause {
  const tests = new Map<number, string>();
  for (const stretch of stretches)
    tests.set(stretch.strategyId, `${tests.get(stretch.strategyId) ?? 'false'} OR ${closedWithin(stretch)}`);
  return clause(byStrategy(tests, 'false'));
}

/** The same rule as `outcomeOf`. */
function hasOutcome({ is, bands }: NonNullable<Criteria['outcome']>): Clause {
  const band = byStrategy(
    [...bands].map(([id, amount]) => [id, String(amount)]),
    '0',
  );
  const byPnl = `CASE WHEN abs(t."pnl") <= ${band} THEN 'scratch' WHEN t."pnl" > 0 THEN 'win' ELSE 'loss' END`;
  return clause(`COALESCE(t."outcome", ${byPnl}) = ?`, is);
}

function hasTag(tags: string, tag: string): Clause {
  // No tag holds a comma, and one in the text would match across two.
  return tag.includes(',') ? clause('false') : contains(`(',' || ${tags} || ',')`, `,${tag},`);
}

function isOneOf(column: string, values: readonly string[]): Clause {
  return anyOf(...values.map((value) => clause(`${column} = ?`, value)));
}

function mentions({ text, asTag, symbols, tagLists }: Sought, { note, tags }: Annotations): Clause {
  const among = (column: string, known: string[], part: string): Clause | false =>
    known.length > 0 && (known.length > FEW_VALUES ? contains(column, part) : isOneOf(column, known));
  return anyOf(
    /^\d{1,9}$/.test(text) && clause('t."tradeId" = ?', Number(text)),
    among('t."symbol"', symbols, text),
    tags === AS_STORED.tags ? among(tags, tagLists, asTag) : !asTag.includes(',') && contains(tags, asTag),
    ...[note, 't."externalId"', 't."positionId"'].map((column) => contains(column, text)),
  );
}

/** The same criteria, less what cannot apply to this strategy. */
export function narrowedTo(strategyId: number, criteria: Criteria): Criteria {
  const stretches = criteria.stretches?.filter((stretch) => stretch.strategyId === strategyId);
  if (!stretches) return criteria;
  const from = Math.max(criteria.span.from, Math.min(...stretches.map((stretch) => stretch.from)));
  const until = Math.max(...stretches.map((stretch) => stretch.until));
  // The span alone says as much as a single stretch does.
  return { ...criteria, span: { from, until }, stretches: stretches.length > 1 ? stretches : undefined };
}

/** Whether the entry `t` is listed. The cheapest tests come first. */
export function matching(criteria: Criteria, annotations: Annotations): Clause {
  const { asOf, span, stretches, stage, side, outcome, symbols, tag, search } = criteria;
  return allOf(
    span.from > 0 && clause('t."closedAt" >= ?', BigInt(span.from)),
    // The sum keeps SQLite from starting here in an index, when a page's cursor is a closer bound.
    span.until < Number.MAX_SAFE_INTEGER && clause('t."closedAt" + 0 < ?', BigInt(span.until)),
    stretches && inStretches(stretches),
    stage && clause('t."stage" = ?', stage),
    side && clause('t."side" = ?', side),
    outcome && hasOutcome(outcome),
    symbols && isOneOf('t."symbol"', symbols),
    tag !== undefined && hasTag(annotations.tags, tag),
    search !== undefined && mentions(search, annotations),
    clause(wasCurrentAt(asOf)),
  );
}
