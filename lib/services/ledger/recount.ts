import { isDeepStrictEqual } from 'node:util';
import { database, type Queries, type Write } from '../../db/database';
import { readDesk } from '../../db/desk';
import { allStrategies, markChanged } from '../../db/strategies';
import {
  clearTallies,
  dayTalliesOf,
  saveDayTallies,
  saveRecordTallies,
  talliesOf,
  type DayTallyRow,
  type RecordTallyRow,
} from '../../db/tallies';
import { calendarOf, dayToIso } from '../../domain/calendar';
import { authorise, type Actor } from '../../domain/permissions';
import type { Strategy } from '../../domain/strategy';
import { TallySheet } from '../../domain/tally';
import { STAGES, type Stage } from '../../domain/trade';
import { walkRecord } from './walk';

interface Recount {
  total: RecordTallyRow | undefined;
  days: DayTallyRow[];
}

async function recount(db: Queries, strategy: Strategy, stage: Stage, timeZone: string): Promise<Recount> {
  const sheet = new TallySheet(calendarOf(timeZone));
  let lastClosedAt = 0;
  for await (const steps of walkRecord(db, strategy, stage)) {
    for (const { trade, position } of steps) {
      sheet.countTrade(trade, 1);
      if (position) sheet.countPosition(position, 1);
      lastClosedAt = trade.closedAt;
    }
  }
  const record = { strategyId: strategy.id, stage };
  return {
    total: sheet.total.trades > 0 ? { ...record, ...sheet.total, lastClosedAt } : undefined,
    days: [...sheet.days].map(([day, tally]) => ({ ...record, day, ...tally })),
  };
}

/** Needed when what a tally means has changed: the scratch band or the desk's time zone. */
export async function rebuildTallies(write: Write, strategies: readonly Strategy[]): Promise<void> {
  for (const strategy of strategies) {
    await clearTallies(write.db, strategy.id);
    for (const stage of STAGES) {
      const { total, days } = await recount(write.db, strategy, stage, write.desk.timeZone);
      await saveDayTallies(write.db, days);
      await saveRecordTallies(write.db, total ? [total] : []);
    }
  }
  await markChanged(
    write,
    strategies.map(({ id }) => id),
  );
}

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
}

/** Beyond any sum of 64-bit amounts, so that a garbled tally shows as one that differs. */
const impossibleAmount = (): bigint => 2n ** 128n;

function differingDays(stored: readonly DayTallyRow[], counted: readonly DayTallyRow[]): string[] {
  const [x, y] = [stored, counted].map((rows) => new Map(rows.map((row) => [row.day, row])));
  const days = new Set([...stored, ...counted].map(({ day }) => day));
  return [...days].filter((day) => !isDeepStrictEqual(x?.get(day), y?.get(day))).map(dayToIso);
}

/** Recounts every tally from the ledger. It is safe to run while others write. */
export async function verifyTallies(actor: Actor): Promise<Verification> {
  authorise(actor, 'manageDesk');
  return database().snapshot(async (db) => {
    const { timeZone } = await readDesk(db);
    const strategies = await allStrategies(db);
    const verification: Verification = { strategies: strategies.length, trades: 0, discrepancies: [] };
    for (const strategy of strategies) {
      const totals = await talliesOf(db, [strategy.id], impossibleAmount);
      for (const stage of STAGES) {
        const counted = await recount(db, strategy, stage, timeZone);
        const total = !isDeepStrictEqual(
          totals.find((tally) => tally.stage === stage),
          counted.total,
        );
        const days = differingDays(
          await dayTalliesOf(db, { strategyId: strategy.id, stage }, impossibleAmount),
          counted.days,
        );
        if (total || days.length > 0) verification.discrepancies.push({ strategy: strategy.name, stage, total, days });
        verification.trades += counted.total?.trades ?? 0;
      }
    }
    return verification;
  });
}

export async function repairTallies(actor: Actor): Promise<void> {
  authorise(actor, 'manageDesk');
  await database().write(async (write) => rebuildTallies(write, await allStrategies(write.db)));
}
