import type { Tagged, Tagging } from '../../contracts/annotations';
import type { TradeHistory } from '../../contracts/trades';
import type { Write } from '../../db/database';
import { markChanged, strategiesById } from '../../db/desk/strategies';
import { saveAnnotations, withAnnotations, type Annotated } from '../../db/ledger/annotations';
import { entriesById } from '../../db/ledger/entries';
import { versionsOfTrades } from '../../db/ledger/imported-entries';
import { DeskError, invalid } from '../../domain/errors';
import { joinTags, retagged, splitTags, tagsProblem } from '../../domain/ledger/tags';
import type { Entry } from '../../domain/ledger/trade';
import { authorise, type Actor } from '../../domain/permissions';
import { signedBy } from '../access/authorship';
import { writeAs } from '../access/write-as';
import { readTradeHistory } from '../trades/trade-history';

type Edit = (shown: Entry) => Partial<Annotated>;

/** Stores an annotation for each trade whose note or tags the edit changes, and gives their number. */
export async function annotate(write: Write, actor: Actor, entries: readonly Entry[], edit: Edit): Promise<number> {
  const signature = signedBy(actor);
  const changed = (await withAnnotations(write.db, entries)).flatMap((shown) => {
    const before: Annotated = { note: shown.note, tags: shown.tags ?? null };
    const after = { ...before, ...edit(shown) };
    if (after.note === before.note && after.tags === before.tags) return [];
    return { tradeId: shown.tradeId, strategyId: shown.strategyId, ...after, ...signature };
  });
  await saveAnnotations(write.db, changed);
  await markChanged(write, [...new Set(changed.map(({ strategyId }) => strategyId))]);
  return changed.length;
}

/** The current version of each trade, if the actor may write them all. */
async function requireWritable({ db }: Write, actor: Actor, tradeIds: readonly number[]): Promise<Entry[]> {
  const ids = [...new Set(tradeIds)];
  const firsts = (await entriesById(db, ids)).filter(({ id, tradeId }) => id === tradeId);
  const trades = await versionsOfTrades(db, firsts);
  const entries = ids.map((id) => {
    const trade = trades.get(id);
    if (!trade) throw new DeskError('not_found', `There is no trade ${id}.`);
    if (!trade.current) throw new DeskError('conflict', `Trade ${id} has been voided. Nothing was saved.`);
    return trade.current;
  });
  for (const strategy of await strategiesById(db, [...new Set(entries.map(({ strategyId }) => strategyId))]))
    authorise(actor, 'writeTrades', strategy);
  return entries;
}

export async function tagTrades(actor: Actor, { ids, ...change }: Tagging): Promise<Tagged> {
  authorise(actor, 'writeTrades');
  const retag: Edit = (shown) => {
    const tags = retagged(splitTags(shown.tags), change);
    const problem = tagsProblem(tags);
    if (problem) throw invalid('add', `${problem}, and trade ${shown.tradeId} would have ${tags.length}`);
    return { tags: joinTags(tags) };
  };
  return writeAs(actor, async (write) => ({
    changed: await annotate(write, actor, await requireWritable(write, actor, ids), retag),
  }));
}

export async function setNote(actor: Actor, tradeId: number, note: string | null): Promise<TradeHistory> {
  authorise(actor, 'writeTrades');
  return writeAs(actor, async (write) => {
    await annotate(write, actor, await requireWritable(write, actor, [tradeId]), () => ({ note }));
    return readTradeHistory(write.db, tradeId);
  });
}
