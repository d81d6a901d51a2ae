import type { ImportReport } from '../../contracts/imports';
import { outcomeOf } from '../../domain/ledger/trade';
import { toDecimal, type Money } from '../../domain/money/money';
import { timeToIso } from '../../domain/time/calendar';
import type { RecordPlan } from './plan-import';
import type { FileRow } from './read-import';

type Counts = Pick<
  ImportReport,
  'trades' | 'wins' | 'losses' | 'scratches' | 'positions' | 'netPnl' | 'firstClose' | 'lastClose'
>;

export interface FileTotals {
  counts: Counts;
  netByCurrency: Map<string, Money>;
  /** Some time named no zone. */
  zoneAssumed: boolean;
}

/** Counts a file's trades row by row, whether or not they are new, so that they reconcile with its platform. */
export function totalsOf(plans: readonly RecordPlan[]): FileTotals {
  const outcomes = { win: 0, loss: 0, scratch: 0 };
  const netByCurrency = new Map<string, Money>();
  let [positions, firstClose, lastClose, zoneAssumed] = [0, Infinity, -Infinity, false];
  for (const plan of plans) {
    const { currency } = plan.record.strategy;
    const positionIds = new Set<string>();
    let net = netByCurrency.get(currency) ?? 0n;
    for (const { facts } of tradesIn(plan)) {
      outcomes[outcomeOf(facts, 0n)]++;
      net += facts.pnl ?? 0n;
      if (facts.positionId === null) positions++;
      else positionIds.add(facts.positionId);
      firstClose = Math.min(firstClose, facts.closedAt);
      lastClose = Math.max(lastClose, facts.closedAt);
      zoneAssumed ||= facts.assumedOffset !== null;
    }
    positions += positionIds.size;
    netByCurrency.set(currency, net);
  }

  const { win: wins, loss: losses, scratch: scratches } = outcomes;
  const trades = wins + losses + scratches;
  const counts = {
    trades,
    wins,
    losses,
    scratches,
    positions,
    netPnl: Object.fromEntries([...netByCurrency].sort().map(([currency, net]) => [currency, toDecimal(net)])),
    firstClose: trades > 0 ? timeToIso(firstClose) : null,
    lastClose: trades > 0 ? timeToIso(lastClose) : null,
  };
  return { counts, netByCurrency, zoneAssumed };
}

function tradesIn({ sorted: { fresh, duplicates, changed } }: RecordPlan): FileRow[] {
  return fresh.concat(
    duplicates,
    changed.map(({ row }) => row),
  );
}
