import type { Decision } from '../../contracts/decisions';
import type { ReviewChanges } from '../../contracts/reviews';
import type { StrategyView } from '../../contracts/strategies';
import { larger, parseDecimal, toDecimal, toDecimalOrNull, type Money } from '../../domain/money/money';
import type { Converted, Rates } from '../../domain/money/rates';
import type { Calendar } from '../../domain/time/calendar';
import { FLAGS, isWarning } from '../../domain/wording/flag-words';
import { materialLossSince, needsDecision, type Flagged } from './concerns';

type Awaiting = ReviewChanges['needsDecision'][number];

export interface Concern extends Flagged {
  strategy: StrategyView;
  /** How far it is below its peak. */
  drawdown: Money;
}

function gravity({ verdict, flags }: Awaiting): number {
  return Math.min(
    verdict === 'losing' ? FLAGS.indexOf('outsized-loss') : FLAGS.length,
    ...flags.map((flag) => FLAGS.indexOf(flag)),
  );
}

/** Warnings and losers by the money at stake, and then those that only wait for a limit or for amounts. */
export function awaitingDecision(
  concerns: readonly Concern[],
  decisions: readonly Decision[],
  rates: Rates,
  calendar: Calendar,
): Awaiting[] {
  const today = calendar.dayOf(Date.now());
  const latest = new Map(decisions.toReversed().map((decision) => [decision.strategy.id, decision]));
  const ranked = concerns
    .filter((concern) => needsDecision(concern, latest.get(concern.row.id), calendar))
    .map(({ row, strategy, causes, drawdown }) => {
      const { verdict, basis, why, currency } = row;
      const decision = latest.get(row.id);
      const atStake = causes.map(({ amount }) => parseDecimal(amount ?? '0') as Money).reduce(larger, drawdown);
      const awaiting: Awaiting = {
        strategy,
        verdict,
        basis,
        why,
        flags: row.flags.filter(isWarning),
        causes,
        atStake: toDecimal(atStake),
        lostSinceDecision: toDecimalOrNull(decision ? materialLossSince(decision, row) : null),
      };
      // With no rate it cannot be weighed against the others, so it follows them.
      const weight: Converted = rates.has(currency) ? atStake * rates.on(currency, today) : 0n;
      return { awaiting, weight: gravity(awaiting) < FLAGS.length ? weight : -1n };
    });
  return ranked
    .sort((x, y) => Number(y.weight - x.weight) || gravity(x.awaiting) - gravity(y.awaiting))
    .map(({ awaiting }) => awaiting);
}
