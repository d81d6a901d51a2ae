import type { TradeFilters } from '../../contracts/trade-list';
import { database } from '../../db/database';
import { strategiesByName } from '../../db/desk/strategies';
import type { RecordId } from '../../db/ledger/entries';
import type { Criteria } from '../../db/ledger/finding/criteria';
import { storedSymbols, storedTagLists } from '../../db/ledger/finding/labels';
import type { Search } from '../../db/ledger/finding/newest';
import * as sources from '../../db/ledger/finding/sources';
import { lastIds } from '../../db/ledger/ledger-rows';
import { normalTag } from '../../domain/ledger/tags';
import { tenuresOf } from '../../domain/ledger/tenures';
import { STAGES } from '../../domain/ledger/trade';
import type { RecordTally } from '../../domain/tallies/history';
import { dayToIso } from '../../domain/time/calendar';
import { daysOf, overlapOf, spanOf, type DaySpan } from '../../domain/time/period';
import { ownerIdIn } from '../../domain/totals/owners';
import { currentState, type DeskState } from '../standings/desk-state';
import type { StrategyRecords } from '../standings/strategy-records';
import { requireNamed } from '../strategies/strategy-view';
import { requireOwner } from '../totals/owners';

/** A record that the filters on strategy, trader, stage and date let through, with the days that they allow. */
export interface Searched extends RecordId {
  records: StrategyRecords;
  tally: RecordTally;
  spans: DaySpan[];
}

export interface SearchPlan extends Search {
  state: DeskState;
  searched: Searched[];
}

/** Records with up to these shares of the desk's entries are quicker to read than another index, and than the table. */
const SHARE_BEATING = { index: 0.02, table: 0.2 };
/** Records with less than this seldom have a page of trades among the desk's latest. */
const SHARE_FILLING_A_PAGE = 0.05;
const FEW_SOURCES = 6;

/** Whether the filters ask only for whole days of whole records, which the tallies can add up. */
export function takesWholeDays({ search, symbol, tag, side, outcome }: TradeFilters): boolean {
  return (search ?? symbol ?? tag ?? side ?? outcome) === undefined;
}

async function recordsSearched({ strategies }: DeskState, filters: TradeFilters): Promise<Searched[]> {
  const { strategy: name, ownerId } = filters;
  const named = name === undefined ? name : requireNamed(await strategiesByName(database().read, [name]), name);
  const owner = ownerId === undefined ? undefined : { ownerId: ownerIdIn(ownerId) };
  const days = daysOf(filters);
  const searched: Searched[] = [];
  for (const records of named ? [strategies.get(named.id) ?? []].flat() : strategies.values()) {
    const credited = owner && tenuresOf(records.strategy).filter((tenure) => tenure.ownerId === owner.ownerId);
    const allowed = credited?.map((tenure) => overlapOf(tenure, days)) ?? [days];
    for (const stage of filters.stage ? [filters.stage] : STAGES) {
      const tally = records.tallies[stage];
      if (!tally) continue;
      const { firstDay, lastDay } = tally.history;
      const spans = allowed.filter(({ first, last }) => Math.max(first, firstDay) <= Math.min(last, lastDay));
      if (spans.length > 0) searched.push({ strategyId: records.strategy.id, stage, records, tally, spans });
    }
  }
  if (ownerId !== undefined && searched.length === 0) await requireOwner(ownerId);
  return searched;
}

function stretchesOf(searched: readonly Searched[], timeZone: string): Criteria['stretches'] {
  const iso = (day: number): string | undefined => (Number.isFinite(day) ? dayToIso(day) : undefined);
  return searched.flatMap(({ strategyId, spans }) =>
    spans.map(({ first, last }) => ({ strategyId, ...spanOf({ from: iso(first), to: iso(last) }, timeZone) })),
  );
}

function scratchBandsOf(searched: readonly Searched[]): Map<number, bigint> {
  const banded = searched.filter(({ records }) => records.strategy.scratchBand > 0n);
  return new Map(banded.map(({ strategyId, records }) => [strategyId, records.strategy.scratchBand]));
}

async function sought(text: string, lastEntryId: number): Promise<Criteria['search']> {
  const symbols = await storedSymbols().mentioning(text, lastEntryId);
  const asTag = normalTag(text) || text;
  return { text, asTag, symbols, tagLists: await storedTagLists().mentioning(asTag, lastEntryId) };
}

function shareOf(records: readonly Searched[], entries: number): number {
  return records.reduce((sum, { tally }) => sum + tally.trades / entries, 0);
}

/** The fewest entries that are sure to hold every match. */
async function narrowestSources(criteria: Criteria, searched: Searched[], entries: number): Promise<sources.Source[]> {
  const { symbols, tag, outcome, search, side } = criteria;
  const share = shareOf(searched, entries);
  // The latest first, so that a page is full before most have been read.
  const ofRecords = (): sources.Source[] =>
    searched.toSorted((x, y) => y.tally.history.lastClosedAt - x.tally.history.lastClosedAt).map(sources.runOfRecord);

  if (share <= SHARE_BEATING.index) return ofRecords();
  if (symbols) return symbols.map(sources.runOfSymbol);
  if (tag !== undefined)
    return [...(await storedTagLists().find(tag, entries)).map(sources.runOfTags), sources.ANNOTATED];
  if (outcome?.is === 'scratch') {
    // Only a band, or a trade with no amount, makes a scratch of anything but zero.
    const others = searched.filter(({ strategyId, tally }) => outcome.bands.has(strategyId) || tally.unpriced > 0);
    if (shareOf(others, entries) <= SHARE_BEATING.table)
      return [sources.ZERO_PNL, ...others.map((record) => ({ ...sources.runOfRecord(record), withoutZeros: true }))];
  }
  if (share <= SHARE_BEATING.table || (search ?? side ?? outcome) === undefined) return ofRecords();
  return [sources.UNANNOTATED, sources.ANNOTATED];
}

/** What the filters ask of a trade, and where to look for those that pass. */
export async function planSearch(filters: TradeFilters): Promise<SearchPlan> {
  // Read before the strategies, so that every trade up to this change has its strategy among them.
  const last = await lastIds(database().read);
  const state = await currentState();
  const { timeZone } = state.desk;
  const { strategy, ownerId, stage, side, outcome, symbol, tag, search } = filters;
  const searched = await recordsSearched(state, filters);
  const criteria: Criteria = {
    asOf: last.change,
    span: spanOf(filters, timeZone),
    stretches: (strategy ?? ownerId) === undefined ? undefined : stretchesOf(searched, timeZone),
    outcome: outcome && { is: outcome, bands: scratchBandsOf(searched) },
    symbols: symbol === undefined ? undefined : await storedSymbols().find(symbol, last.entry),
    stage,
    side,
    tag,
    search: search === undefined ? undefined : await sought(search, last.entry),
  };
  const narrowest = await narrowestSources(criteria, searched, last.entry);
  const isSlow = narrowest.length > FEW_SOURCES || narrowest.includes(sources.UNANNOTATED);
  const triesLatest = isSlow && shareOf(searched, last.entry) > SHARE_FILLING_A_PAGE;
  const latest = side ? sources.runOfSide(side) : sources.WHOLE_DESK;
  return { state, searched, criteria, sources: narrowest, triedFirst: triesLatest ? latest : undefined };
}
