import { database } from '../../db/database';
import { readDesk } from '../../db/desk/desk';
import { allStrategies } from '../../db/desk/strategies';
import { compareWithStored } from '../../db/tallies/tallies';
import { dayToIso } from '../../domain/time/calendar';
import { authorise, type Actor } from '../../domain/permissions';
import { STAGES, type Stage } from '../../domain/ledger/trade';
import { verifyFills, type FillDiscrepancy } from '../fills/verify-fills';
import { rebuildTallies } from './rebuild';
import { recount } from './recount';

export interface Discrepancy {
  strategy: string;
  stage: Stage;
  total: boolean;
  days: string[];
}

export interface Verification {
  strategies: number;
  trades: number;
  discrepancies: Discrepancy[];
  /** Left out where the fills agree. */
  fillDiscrepancies?: (FillDiscrepancy & { strategy: string })[];
}

/** Recounts every tally from the ledger, and matches every fill again. It is safe to run while others write. */
export async function verifyTallies(actor: Actor): Promise<Verification> {
  authorise(actor, 'manageDesk');
  return database().snapshot(async (db) => {
    const { timeZone } = await readDesk(db);
    const strategies = await allStrategies(db);
    const verification: Verification = { strategies: strategies.length, trades: 0, discrepancies: [] };
    for (const strategy of strategies) {
      for (const stage of STAGES) {
        const counted = await recount(db, { strategy, stage }, timeZone);
        const { totalDiffers, differingDays } = await compareWithStored(db, counted);
        if (totalDiffers || differingDays.length > 0) {
          verification.discrepancies.push({
            strategy: strategy.name,
            stage,
            total: totalDiffers,
            days: differingDays.map(dayToIso),
          });
        }
        verification.trades += counted.total.trades;
      }
      for (const found of await verifyFills(db, strategy.id))
        (verification.fillDiscrepancies ??= []).push({ strategy: strategy.name, ...found });
    }
    return verification;
  });
}

export async function repairTallies(actor: Actor): Promise<void> {
  authorise(actor, 'manageDesk');
  await database().write(async (write) => rebuildTallies(write, await allStrategies(write.db)));
}
