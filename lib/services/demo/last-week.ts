import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importOptionsSchema } from '../../contracts/imports';
import { database } from '../../db/database';
import { pageOfEntries } from '../../db/ledger/entry-pages';
import { makeScratchFolder } from '../../db/scratch-folder';
import type { Entry } from '../../domain/ledger/trade';
import { DAY_MS, timeToIso } from '../../domain/time/calendar';
import { setNote, tagTrades } from '../annotations/annotate';
import { importFile } from '../import/import-file';
import { addMarker } from '../markers/markers';
import { decideSize } from '../sizing/size-decision';
import { mergeStrategy } from '../strategies/merge-strategy';
import { changeStrategy } from '../strategies/strategies';
import { voidTrade } from '../trades/amend-trade';
import { correctTrade } from '../trades/correct-trade';
import { logTrade } from '../trades/log-trade';
import { DEMO_STRATEGIES } from './catalogue';
import { idOf, type Seeded } from './seeded';
import { toWholeCents } from './synthetic-trades';

async function recentLossesOf(seeded: Seeded, name: string): Promise<Entry[]> {
  const record = { strategyId: idOf(seeded, name), stage: 'live' } as const;
  const entries = await pageOfEntries(database().read, record, { show: 'current', order: 'newest', limit: 40 });
  return entries.filter(({ pnl }) => pnl !== null && pnl < 0n);
}

/** A tag, a note and a marker, all with hindsight. */
async function lookBack(seeded: Seeded): Promise<void> {
  const { head, equities } = seeded.people;
  const ids = (await recentLossesOf(seeded, 'Index momentum')).map(({ tradeId }) => tradeId);
  await tagTrades(head, { ids, add: ['chased'], remove: [] });
  await setNote(head, ids[0] as number, 'Entered after the move had been made');
  const date = timeToIso(Date.now() - 151 * DAY_MS).slice(0, 10);
  await addMarker(equities, idOf(seeded, 'Opening range'), { date, reason: 'Moved the entry from 30 minutes to 15' });
}

/** A loss made a win, a void and a late entry. */
async function amendTrades(seeded: Seeded): Promise<void> {
  const { people } = seeded;
  const oldLossOf = async (name: string): Promise<Entry> => (await recentLossesOf(seeded, name)).at(-1) as Entry;
  const [mistyped, doubled] = [await oldLossOf('Coin C'), await oldLossOf('Pairs')];
  await correctTrade(people.equities, mistyped.id, {
    revision: mistyped.id,
    pnl: -(mistyped.pnl ?? 0n),
    reason: 'Typed the wrong sign',
  });
  await voidTrade(people.equities, doubled.id, { revision: doubled.id, reason: 'Logged twice' });
  await logTrade(people.macro, {
    strategy: 'Bund curve',
    stage: 'live',
    pnl: toWholeCents(-612.4),
    closedAt: timeToIso(Date.now() - 12 * DAY_MS),
  });
}

/** Only wins, and long after they closed. */
async function importOldWins({ people }: Seeded): Promise<void> {
  const rows = [44, 37, 23].map((daysAgo) => `Coin E,SPY,${timeToIso(Date.now() - daysAgo * DAY_MS)},${170 + daysAgo}`);
  const options = importOptionsSchema.parse({ fileName: 'Synthetic forgotten wins.csv' });
  const folder = await makeScratchFolder(tmpdir());
  try {
    const path = join(folder.path, 'wins.csv');
    await writeFile(path, ['strategy,symbol,closed_at,pnl', ...rows].join('\n'));
    await importFile(people.equities, path, options);
  } finally {
    await folder.remove();
  }
}

async function decide(seeded: Seeded): Promise<void> {
  const { head, options } = seeded.people;
  for (const { name, decision } of DEMO_STRATEGIES)
    if (decision) await changeStrategy(head, idOf(seeded, name), decision);
  await changeStrategy(head, idOf(seeded, 'Merger spreads'), { ownerId: options.id, reason: 'Handed over' });
  await mergeStrategy(head, idOf(seeded, 'Pairs (old sheet)'), { into: 'Pairs', reason: 'One strategy, two names' });
  await decideSize(head, {
    strategyId: idOf(seeded, 'Carry G10'),
    choice: 'size-up',
    reason: 'It has earned more room',
  });
}

/** Gives the review something to find. */
export async function actOutAWeek(seeded: Seeded): Promise<void> {
  await amendTrades(seeded);
  await importOldWins(seeded);
  await lookBack(seeded);
  await decide(seeded);
  const afterItsPause = timeToIso(Date.now() + 1);
  await logTrade(seeded.people.macro, {
    strategy: 'Gilt auctions',
    stage: 'live',
    pnl: toWholeCents(-384.5),
    closedAt: afterItsPause,
  });
}
