import type { Write } from '../../db/database';
import { markChanged } from '../../db/desk/strategies';
import { runBulks } from '../../db/sql';
import { clearTallies, tallyWrites } from '../../db/tallies/tallies';
import type { Strategy } from '../../domain/ledger/strategy';
import { STAGES } from '../../domain/ledger/trade';
import { recount } from './recount';

export type OnRebuilt = (done: number, strategies: number) => void;

/** Needed when what a tally means has changed: its format, the scratch band or the desk's time zone. */
export async function rebuildTallies(
  write: Write,
  strategies: readonly Strategy[],
  onProgress?: OnRebuilt,
): Promise<void> {
  for (const [done, strategy] of strategies.entries()) {
    onProgress?.(done, strategies.length);
    await clearTallies(write.db, strategy.id);
    for (const stage of STAGES) {
      const counted = await recount(write.db, { strategy, stage }, write.desk.timeZone);
      if (counted.total.trades > 0) await runBulks(write.db, tallyWrites([counted]));
    }
  }
  await markChanged(
    write,
    strategies.map(({ id }) => id),
  );
}
