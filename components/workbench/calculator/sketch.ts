import type { CurvePoint } from '@/lib/stats/grid';

/** The height of the pad, in the units that it writes. */
export const TOP = 10;

const onPad = (share: number): number => Math.min(Math.max(share, 0), 1);
const tenths = (height: number): number => Math.round(10 * height) / 10;

/** From shares of the pad's width and height, to the nearest whole percent. */
export function pointAt(across: number, up: number): CurvePoint {
  return { rate: Math.round(100 * onPad(across)) / 100, density: tenths(TOP * onPad(up)) };
}

/** Only proportions matter, so typed heights that would overflow the pad, or be lost on it, are rescaled. */
export function fitted(points: readonly CurvePoint[]): readonly CurvePoint[] {
  const peak = Math.max(...points.map(({ density }) => density));
  if (peak <= 0 || (peak > 1 && peak <= TOP)) return points;
  return points.map(({ rate, density }) => ({ rate, density: Number(((TOP * density) / peak).toFixed(6)) }));
}

/** A stroke replaces whatever it passes over, however fast the pointer moved. */
export function withStroke(points: readonly CurvePoint[], from: CurvePoint, to: CurvePoint): CurvePoint[] {
  const [low, high] = [Math.min(from.rate, to.rate), Math.max(from.rate, to.rate)];
  const kept = points.filter(({ rate }) => rate < low || rate > high);
  return [...kept, ...(low === high ? [to] : [from, to])].sort((x, y) => x.rate - y.rate);
}
