import { probabilityAbove, probabilityBelow, type Beta } from './beta';
import { evidenceFromLog, type Evidence } from './evidence';
import { zWithTail } from './normal';

/** The winning days, or the sizes of the losing ones. */
export interface DaySide {
  days: number;
  sum: number;
  squares: number;
  largest: number;
}

/** Days that net zero are in neither side. */
export interface DailyPnl {
  gains: DaySide;
  losses: DaySide;
}

/** Imaginary days a side, on top of the one that each always gets. Fifty a side match the sceptical Beta prior. */
const IMAGINARY_DAYS = { flat: 0, sceptical: 49 };

export function noDailyPnl(): DailyPnl {
  const side = (): DaySide => ({ days: 0, sum: 0, squares: 0, largest: 0 });
  return { gains: side(), losses: side() };
}

export function addDayPnl({ gains, losses }: DailyPnl, pnl: number): void {
  if (pnl === 0) return;
  const side = pnl > 0 ? gains : losses;
  side.days++;
  side.sum += Math.abs(pnl);
  side.squares += pnl * pnl;
  side.largest = Math.max(side.largest, Math.abs(pnl));
}

export function daysIn({ gains, losses }: DailyPnl): number {
  return gains.days + losses.days;
}

function typicalDay(pnl: DailyPnl): number {
  return Math.sqrt((pnl.gains.squares + pnl.losses.squares) / daysIn(pnl));
}

/** The two imaginary days that every record gets: its mean gain, and the worst loss that it has had or declared. */
export function extraDays(pnl: DailyPnl, worstDay: number | null): { gain: number; loss: number } {
  const { gains, losses } = pnl;
  return {
    gain: gains.days > 0 ? gains.sum / gains.days : typicalDay(pnl),
    loss: Math.max(losses.largest, worstDay ?? 0) || typicalDay(pnl),
  };
}

/** A Bayesian bootstrap with each side's sum matched to a Gamma. It makes money while `share` is below `level`. */
function lossShare(pnl: DailyPnl, worstDay: number | null, imaginaryDays: number): { share: Beta; level: number } {
  const typical = typicalDay(pnl);
  const extra = extraDays(pnl, worstDay);
  const gammaOf = (side: DaySide, extraDay: number): { shape: number; scale: number } => {
    const sum = side.sum + extraDay + imaginaryDays * typical;
    const scale = (side.squares + extraDay ** 2 + imaginaryDays * typical ** 2) / sum;
    return { shape: sum / scale, scale };
  };
  const up = gammaOf(pnl.gains, extra.gain);
  const down = gammaOf(pnl.losses, extra.loss);
  return { share: { a: down.shape, b: up.shape }, level: up.scale / (up.scale + down.scale) };
}

/** The chance that the mean day makes money. There must be at least one day. */
export function probabilityProfitable(
  pnl: DailyPnl,
  worstDay: number | null,
  prior: keyof typeof IMAGINARY_DAYS,
): number {
  const { share, level } = lossShare(pnl, worstDay, IMAGINARY_DAYS[prior]);
  return probabilityBelow(share, level);
}

function evidenceOfProfit(pnl: DailyPnl, worstDay: number | null): number {
  const { share, level } = lossShare(pnl, worstDay, IMAGINARY_DAYS.sceptical);
  // A Beta's median is above this, which spares the costly tail for a record on the wrong side.
  if ((share.a - 1) / (share.a + share.b) >= level) return 0;
  const loss = probabilityAbove(share, level);
  if (loss >= 0.5) return 0;
  return evidenceFromLog(Math.log(2 * Math.sqrt(100 / (daysIn(pnl) + 100)) * (1 - loss)) + zWithTail(loss) ** 2 / 2);
}

export function profitEvidence(pnl: DailyPnl, worstDay: number | null): Evidence {
  return {
    for: evidenceOfProfit(pnl, worstDay),
    against: evidenceOfProfit({ gains: pnl.losses, losses: pnl.gains }, null),
  };
}
