import type { AlertType } from './alert-types';
import type { Raised } from './sighting';

const MOST_AT_ONCE = 10;
const SINGLY_IN_A_BURST = 5;
const URGENCY: Record<AlertType, number> = {
  'traded-while-stopped': 1,
  'past-drawdown-limit': 2,
  'worse-than-declared': 3,
  'outsized-loss': 4,
  'loss-turned-win': 5,
  'verdict-changed': 6,
  decaying: 7,
  'gone-quiet': 8,
};

/** Only for putting alerts in order, so currencies are not converted. */
function lossIn({ data }: Raised): number {
  return Number(data.loss ?? data.drawdown ?? 0);
}

/**
 * Which alerts to send one by one, and which in one summary, the most urgent first. History that arrives a little at a
 * time makes no burst, so its alerts go unsent once the last hour has had its fill.
 */
export function toSend<T extends Raised>(alerts: readonly T[], inLastHour: number): { singly: T[]; summarised: T[] } {
  const due = alerts
    .filter(({ isBackdated }) => !isBackdated || inLastHour < MOST_AT_ONCE)
    .sort((x, y) => URGENCY[x.type] - URGENCY[y.type] || lossIn(y) - lossIn(x));
  const singly = due.length > MOST_AT_ONCE ? SINGLY_IN_A_BURST : due.length;
  return { singly: due.slice(0, singly), summarised: due.slice(singly) };
}
