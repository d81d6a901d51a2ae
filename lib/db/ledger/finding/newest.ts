import { byClose, type Entry } from '../../../domain/ledger/trade';
import { giveWay } from '../../../domain/turns';
import { database, type Queries } from '../../database';
import { select } from '../../sql';
import { entriesById } from '../entries';
import { scanSize, type Key } from '../entry-pages';
import { entrySql, toEntry, type StoredEntry } from '../entry-rows';
import { allOf, clause, joined, type Clause } from './clauses';
import type { Criteria } from './criteria';
import { endOf, keyIs, sliceOfRun, slicesOf, stopIfAbandoned, WHOLE_DESK } from './sources';
import type { Run, Slice, Source } from './sources';

/** How many of a run's latest entries are tried first. They fill a page of anything that is at all common. */
const LATEST_TRIED = 1000;
const FIRST_PAGE_OF_A_SCAN = 1000;
const SLICES_A_POSTGRESQL_STATEMENT = 100;

type Found = Key & { id: number };

/** The newest matches seen so far. */
class Shortlist {
  found: Found[] = [];

  constructor(
    private readonly db: Queries,
    private readonly before: Key,
    private readonly limit: number,
  ) {}

  /** Once it is full, nothing older than this can get in. */
  get oldest(): Found | undefined {
    return this.found[this.limit - 1];
  }

  narrow(criteria: Criteria): Criteria {
    return this.oldest ? { ...criteria, span: { ...criteria.span, from: this.oldest.closedAt } } : criteria;
  }

  /** A slice's own newest. The sum in a sweep's order keeps PostgreSQL from reading the table through an index. */
  newestOf(slice: Clause, { kind }: Source): Clause {
    const bounds = allOf(
      kind === 'sweep' && keyIs('<', this.before),
      this.oldest && clause('t."closedAt" + 0 >= ?', BigInt(this.oldest.closedAt)),
    );
    const order = `t."closedAt" ${kind === 'sweep' ? '+ 0' : ''} DESC, t."tradeId" DESC`;
    const sql = `SELECT t."id", t."closedAt", t."tradeId" ${slice.sql} AND ${bounds.sql} ORDER BY ${order} LIMIT ${this.limit}`;
    return { sql, values: [...slice.values, ...bounds.values] };
  }

  async add({ sql, values }: Clause): Promise<void> {
    const rows = await select<Found>(this.db, sql, ...values);
    if (rows.length === 0) return;
    const all = [...this.found, ...rows.map((row) => ({ ...row, closedAt: Number(row.closedAt) }))];
    const distinct = [...new Map(all.map((each) => [each.id, each])).values()];
    this.found = distinct.sort((x, y) => byClose(y, x)).slice(0, this.limit);
  }

  async entries(): Promise<Entry[]> {
    const ids = this.found.map(({ id }) => id);
    return (await entriesById(this.db, ids)).sort((x, y) => byClose(y, x));
  }
}

export interface Search {
  criteria: Criteria;
  /** Between them they hold each matching trade once. */
  sources: Source[];
  /** Where the sources are slow to read: a run with every match, whose latest entries may well fill a page. */
  triedFirst?: Run;
}

interface PageWanted {
  after?: Key;
  limit: number;
  signal?: AbortSignal;
}

export async function newestMatching(
  db: Queries,
  { criteria, sources, triedFirst }: Search,
  { after, limit, signal }: PageWanted,
): Promise<Entry[]> {
  const before = endOf(criteria, after);
  const shortlist = new Shortlist(db, before, limit);
  if (triedFirst) {
    const latest = await sliceOfRun(db, triedFirst, criteria, before, LATEST_TRIED);
    await shortlist.add(shortlist.newestOf(latest, triedFirst));
    if (shortlist.oldest || !latest.through) return shortlist.entries();
  }

  // Each of PostgreSQL's statements costs a round trip, so its slices go together.
  const together: Clause[] = [];
  for (const source of sources) {
    for await (const slice of slicesOf(db, source, shortlist.narrow(criteria), before)) {
      stopIfAbandoned(signal);
      const newest = shortlist.newestOf(slice, source);
      if (database().dialect === 'sqlite') await shortlist.add(newest);
      else together.push(newest);
      if (slice.through && shortlist.oldest && byClose(slice.through, shortlist.oldest) <= 0) break;
    }
  }
  while (together.length > 0)
    await shortlist.add(joined('UNION ALL', together.splice(0, SLICES_A_POSTGRESQL_STATEMENT)));
  return shortlist.entries();
}

/** Every matching entry, newest first. Past a first page they are common enough to read in close order. */
export async function* scanMatching(db: Queries, search: Search): AsyncGenerator<Entry[]> {
  const { criteria, sources } = search;
  const run = sources.length === 1 && sources[0]?.kind === 'run' ? sources[0] : WHOLE_DESK;
  const first = await newestMatching(db, search, { limit: FIRST_PAGE_OF_A_SCAN });
  yield first;
  let before: Key | undefined = first[FIRST_PAGE_OF_A_SCAN - 1];
  while (before) {
    const { sql, values, through }: Slice = await sliceOfRun(db, run, criteria, before, scanSize());
    const ordered = `SELECT ${entrySql()} ${sql} ORDER BY t."closedAt" DESC, t."tradeId" DESC`;
    const rows = await select<StoredEntry>(db, ordered, ...values);
    await giveWay();
    if (rows.length > 0) yield rows.map(toEntry);
    before = through;
  }
}
