import type { Performance } from '../../stats/sizing/performance';
import { rangeUnder, type Hold } from './holds';
import { formatRisk, formatShare } from './size-words';

/** A share of risk is large from a quarter, if it is also this many times an equal share. */
const LARGE_SHARE = 0.25;
const TIMES_EQUAL_SHARE = 1.5;
/** Cutting the largest day is worth a mention when the risk would otherwise be this many times larger. */
const NOTABLE_CUT = 1.5;

interface Sized {
  performance: Performance;
  holds: readonly Hold[];
  riskShare: number;
  isQuiet: boolean;
}

/** What a row's advice and figures would otherwise hide. `among` is how many strategies share the desk's risk. */
export function cautionsOn(
  { performance, holds, riskShare, isQuiet }: Sized,
  among: number,
  currency: string,
): string[] {
  const { dailyRisk, largestDay, uncutRisk } = performance;
  const { least, most } = rangeUnder(holds);
  const cautions: string[] = [];
  if (least === 1 && most === 1 && riskShare >= Math.max(LARGE_SHARE, TIMES_EQUAL_SHARE / among))
    cautions.push(
      `It holds ${formatShare(riskShare)} of the desk's risk. Keep means only that it cannot be sized yet, not that so much is safe.`,
    );
  if (uncutRisk >= NOTABLE_CUT * dailyRisk) {
    const day = `${largestDay < 0 ? 'loss' : 'gain'} of about ${formatRisk(Math.abs(largestDay))} ${currency}`;
    cautions.push(
      `Its daily risk counts one day's ${day} as no more than its next largest day. Counted in full, the risk is ${formatRisk(uncutRisk)}, not ${formatRisk(dailyRisk)}.`,
    );
  }
  if (isQuiet) cautions.push('It has gone quiet, so this risk comes from its old trades. If it has ended, retire it.');
  return cautions;
}
