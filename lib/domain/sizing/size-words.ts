import { MAX_REPLAYED_SWING } from '../../stats/sizing/replay';
import { formatFirst, formatList, formatSetRate } from '../wording/format';
import { adviceFor, HOLD_WORDS } from './advice';
import { WIDEST_RANGE, type Hold } from './holds';

const RISK = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const FIXED = { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'negative' } as const;
const RATIO = new Intl.NumberFormat('en-US', FIXED);
const SHARE = new Intl.NumberFormat('en-US', {
  style: 'percent',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: 'negative',
});

/** An estimate, so more digits would only look exact. */
export function formatRisk(risk: number): string {
  return RISK.format(risk);
}

/** A size, a Sharpe ratio or a correlation. */
export function formatRatio(ratio: number): string {
  return RATIO.format(ratio);
}

export function formatShare(share: number): string {
  return SHARE.format(share);
}

/** In money, because a multiple invites scaling today's size again every week. */
export function wordTarget(target: Record<'size' | 'dailyRisk' | 'targetRisk', number>, currency: string): string {
  if (target.dailyRisk === 0) return 'no daily risk to measure yet';
  const [to, from] = [formatRisk(target.targetRisk), formatRisk(target.dailyRisk)];
  if (adviceFor(target.size) === 'stop') return `nothing, from ${from} ${currency} a day`;
  return `about ${to} ${currency} a day, ${to === from ? 'as now' : `from ${from}`}`;
}

/** For wherever a suggestion is kept or shown as one piece of text. */
export function reasonInFull({ reason, cautions }: { reason: string; cautions: readonly string[] }): string {
  return [reason, ...cautions].join(' ');
}

/** What a reader must know before acting on any of the sizes. */
export function sizingCaveats({
  step,
  leftOut,
}: {
  step: number;
  leftOut: readonly { name: string; currency: string }[];
}): string[] {
  const caveats: string[] = [];
  if (step < 1)
    caveats.push(
      `Every change is held back to ${Math.floor(100 * step)}% of its full size. Any more, and the desk's recent days would have swung over ${formatSetRate(MAX_REPLAYED_SWING - 1)} more than they did, as happens when a hedge is pulled apart.`,
    );
  for (const currency of new Set(leftOut.map((strategy) => strategy.currency))) {
    const names = leftOut.filter((strategy) => strategy.currency === currency).map(({ name }) => name);
    caveats.push(`Left out until a desk head gives a rate for ${currency}: ${formatFirst(names, 3)}.`);
  }
  return caveats;
}

/** What holds a size back, beyond what its reason already says. */
export function wordHolds({
  size,
  holds,
  reason,
}: {
  size: number;
  holds: readonly Hold[];
  reason: string;
}): string | null {
  if (holds.includes('losing')) return null;
  const unsaid = holds.map((hold) => HOLD_WORDS[hold]).filter((words) => !reason.includes(words));
  if (unsaid.length > 0) return `No increase while ${formatList(unsaid)}.`;
  if (size === WIDEST_RANGE.most) return 'Double is the limit.';
  return size === WIDEST_RANGE.least ? 'Half is the limit without a Losing verdict.' : null;
}
